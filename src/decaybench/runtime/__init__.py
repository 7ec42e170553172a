"""What runs on Codabench. Copied whole into both programs and the kit; see docs/architecture.md."""
