"""A file for each subject. Importing one registers its checks."""
