"""The master at gin: networks that have learned, by self-play, how a hand will end."""
