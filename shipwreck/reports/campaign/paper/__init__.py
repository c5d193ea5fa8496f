"""The printed pages with which a campaign is played on paper."""
