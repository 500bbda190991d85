"""Arrange: given words, put into ladder order."""
