from shipwreck.play.match import Match

MATCH = Match
