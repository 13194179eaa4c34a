"""Speed: ours and the peer in turn, in one run. Nothing else should use the machine."""
