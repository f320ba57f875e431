"""The statistics, export and import. The page downloads this package after the first hand."""
