"""From problems and measurements to the labelled data of a competition."""
