"""What people can do. Each folder holds a feature's handlers, and the screens that they show."""
