"""Reading a technique's text. Start at reader.py.

wording/ turns a sentence into standard words, grammar/ cuts those into clauses, and kinds/ reads each clause.
doubts.py and revisions.py then take back whatever the words around a rule make unsure.
"""
