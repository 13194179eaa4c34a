"""Following a conversation: what it is about, and what a message leaves unsaid.

Many answers are one *topic* (price) asked of one *subject* (walnuts). The scorers read a
message with the subject's name cut out and find its topic. The subject comes from the
message or, failing that, from the latest turn that named one.
"""
