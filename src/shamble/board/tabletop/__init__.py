"""The open table: round bases, inches and a tape measure, with no grid."""
