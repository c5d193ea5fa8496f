"""Our widget kit. A scene is drawn afresh whenever it changes, and its controls are whatever it drew."""
