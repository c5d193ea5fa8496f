"""What the screens of every game share: their context, the playing of events, and the curtain."""
