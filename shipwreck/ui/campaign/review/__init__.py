"""Looking back: the final score, the replay and the computer's thoughts."""
