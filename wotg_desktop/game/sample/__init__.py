"""The sample campaign and its cast."""

NAME = "The Salt Road"
