"""The Pacific war as a submarine sees it: sky and sea, ships, explosions, the depths, and the boat herself."""
