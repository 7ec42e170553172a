"""From predictions and labels to the scores and the public results page."""
