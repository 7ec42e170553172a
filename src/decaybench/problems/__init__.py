"""Templates, the problems drawn from them, and the families of variants."""
