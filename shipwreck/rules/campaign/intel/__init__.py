"""What a side finds out about the enemy, and what it can deduce."""
