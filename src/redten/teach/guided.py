"""The guided game: a deal, and the game that the teacher has in mind. The page has words for each line's name."""

DEAL = "r1.4S4H5S6H7S8C9STHQSQHQCKS2S-3D6D7D9H9DTCJCJDKDACAD2C2D-3S3C4C4D5H5C6S7H8S8H9CTDKH-3H5D6C7C8DTSJSJHQDKCASAH2H."
OPENING = ("goal", "sides")

# The computers' moves, and then the line that asks for the player's.
SCRIPT = (
    ("6C", "beat_single", "KS"),
    ("P P P", "lead_pair", "4S4H"),
    ("9H9D P JSJH", "pass", "P"),
    ("P P ASAH", "bomb", "QSQHQC"),
    ("P P P", "lead_straight", "5S6H7S8C9S"),
    ("P 6S7H8H9CTD P", "reveal", "P"),
    ("P KH P", "partner_stands", "P"),
    ("P 3S3C4C4D5H5C P", "pair_run", "P"),
    ("P 8S TS", "partner_out", "2S"),
    ("P P", "go_out", "TH"),
)
