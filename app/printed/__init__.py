"""The score sheet as it is printed, with room for what the pad at the table leaves out."""
