"""Steps → shapes. All geometry lives here, and no imaging library."""
