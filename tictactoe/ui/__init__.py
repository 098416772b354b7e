"""The two front ends, and the printed reports."""
