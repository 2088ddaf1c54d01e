"""The parts of the packaged executable: what goes in, its icon, and its licences."""
