from shipwreck.cli.campaign.commands import correct as correct
