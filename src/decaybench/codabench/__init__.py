"""What organizers upload and run: the bundle, its checker, the starting kit and the image."""
