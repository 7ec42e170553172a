"""Pictures of results trees, whether decaybench or the official scripts wrote them."""
