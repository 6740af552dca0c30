"""Short rulebooks and lists of cards in several languages, and the encodings they get saved in."""

WESTERN, CENTRAL, CYRILLIC = ("cp1252", "mac-roman"), ("cp1250",), ("cp1251",)
UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le")
# A game's name, a sentence about it, and the encodings other than Unicode's that hold them.
GAMES = [
    ("Grandma’s Eights", "Don’t be last – it’s “sudden death”.", WESTERN),
    ("Café Rummy", "A quiet game for two.", WESTERN),
    ("Zoë's game", "Each chip is worth £1, or ½ a point.", ("cp1252",)),
    ("Pennies", "The stake is 5 € a round…", WESTERN),
    ("Bataille fermée", "Le joueur à gauche mène, et la carte la plus élevée gagne.", WESTERN),
    ("Pouilleux", "Évitez le valet de trèfle. Le cœur ne compte pas.", WESTERN),
    ("Schwimmen", "Wer zuerst fünf Stiche hält, gewinnt. Große Karten zählen.", WESTERN),
    ("Mäxchen", "Ein Spiel für drei.", WESTERN),
    ("Chinchón", "¿Quién se queda sin cartas? El más pequeño reparte.", WESTERN),
    ("Sueca à mesa", "Não é permitido falar. O coração é trunfo.", WESTERN),
    ("Rubamazzo", "Chi ha più carte vince, perché è così.", WESTERN),
    ("Vändtia", "Den som först blir av med korten på hand är vinnare.", WESTERN),
    ("Sorteper", "Træk et kort fra næste spiller, og læg par på bordet før du går.", WESTERN),
    ("Ólsen", "Sá sem losnar fyrst við öll spilin sín vinnur það.", ("cp1252",)),
    ("Tysiąc", "Gracz, który zdobędzie najwięcej punktów, wygrywa całą grę.", CENTRAL),
    ("Makao", "Połóż kartę.", CENTRAL),
    ("Prší", "Hráč, který se první zbaví všech karet, vyhrává. Eso přeskočí.", CENTRAL),
    ("Zsírozás", "Az győz, aki előbb gyűjt össze négy ütést.", CENTRAL),
    ("Šnaps", "Igrač s najviše bodova pobjeđuje.", CENTRAL),
    ("Şeptică", "Câştigă jucătorul cu cele mai multe puncte.", CENTRAL),
    ("Дурак", "Проигрывает тот, у кого остались карты.", CYRILLIC),
    ("Пьяница", "A game for two.", CYRILLIC),
    ("Відьма", "Гравці по черзі тягнуть її карти.", CYRILLIC),
    ("Белот", "Играе се от четирима души.", CYRILLIC),
    ("Ξερή", "Κερδίζει όποιος μαζέψει τα περισσότερα χαρτιά.", ("cp1253",)),
    ("Pişti", "En çok kağıdı toplayan oyuncu kazanır.", ("cp1254",)),
    ("大富豪", "最初に手札をなくした人の勝ちです。", ("cp932",)),
    ("🂡 Aces", "Hearts ♥ are high.", ()),
]


def rulebook(name, sentence):
    return f'format = 1\nname = "{name}"\nsummary = "{sentence}"\nplayers = "2-4"\n'


def card_list(name, sentence):
    return f'name,count,text\r\n{name},2,"{sentence}"\r\nJoker,1,\r\n'
