"""The Pacific war as a submarine sees it: sky and sea, ships, explosions and the depths."""
