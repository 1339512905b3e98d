"""What people and computers do in a running match."""
