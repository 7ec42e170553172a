"""`import problems`: a published problem set becomes files in benchmark/problems/ and benchmark/variants/."""
