"""Competition folders and bundles: finding, starting and staging them."""
