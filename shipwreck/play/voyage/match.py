"""A voyage has one player, and needs no flow of its own."""

from shipwreck.play.match import Match

MATCH = Match
