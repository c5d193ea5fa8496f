"""One boat's story: names, the crew, scenes at sea, and what the admiral makes of it all."""
