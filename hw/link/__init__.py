"""The link: how a program in an emulated machine talks to the game outside it.

layout      the kinds of field, and a message as bytes
messages    the messages of both games; `gin` and `cribbage` add their own
frames      messages on a stream of bytes
header      the same layouts, as C
"""
