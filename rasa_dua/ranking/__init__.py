"""What the tasks share: fusion, calibration, reranking by DUA, validation and the decision."""
