"""What designers call their columns, in the languages of Europe."""

import re
import unicodedata


def fold(heading: str) -> str:
    """A heading without its case, accents, spaces or punctuation."""
    letters = unicodedata.normalize("NFKD", heading.casefold())
    return "".join(filter(str.isalnum, letters)) or heading


def _words(listed: str) -> tuple[str, ...]:
    return tuple(fold(word) for word in listed.split())


# By the card's key that the column gives. The surer headings come first.
HEADINGS = {
    "id": _words("id card-id identifier identifiant uid card-code code código codice kod ref slug"),
    "count": _words("""
        count qty quantity copies card-count duplication duplicates qnt qnty quant card-qty
        card-quantity number-of-copies no-of-copies #-of-copies num-copies copy-count deck-count
        quantité qté exemplaires nombre-d'exemplaires anzahl anz menge stückzahl stück exemplare
        kopien kartenanzahl cantidad copias ejemplares quantidade qtd qtde exemplares quantità
        qtà copie quantitat aantal exemplaren kopieën antal antall kopior kopier fjöldi määrä
        lukumäärä kpl ilość ilosc liczba liczba-kopii kopie počet množství množstvo darab darabszám
        mennyiség cantitate količina količestvo kiekis daudzums skaits kogus adet miktar
        количество кол-во копии кількість брой количина ποσότητα αντίτυπα nombre
    """),
    "name": _words("""
        name card-name title card-title nom titre nom-de-la-carte nombre título nome titolo titel
        kartenname bezeichnung naam namn navn nafn nimi nazwa tytuł název názov jméno név nume
        naziv ime isim pavadinimas nosaukums имя название назва име όνομα τίτλος 名前 名称 이름
        card carte carta karte kaart kort karta карта
    """),
    "text": _words("""
        text card-text rules-text rule-text rules effect effect-text ability ability-text
        description desc body texte effet règles texto efecto descripción efeito descrição testo
        effetto descrizione kartentext regeltext effekt beschreibung tekst beschrijving
        omschrijving beskrivning beskrivelse teksti kuvaus opis efekt popis leírás szöveg
        descriere açıklama текст описание эффект опис κείμενο περιγραφή 効果 效果
    """),
    "flavor": _words("""
        flavor flavour flavor-text flavour-text lore fluff quote snark joke ambiance
        texte-d'ambiance citation zitat stimmungstext ambientación cita citazione sfeertekst
    """),
    "art": _words("""
        art artwork card-art image card-image img picture pic illustration photo art-file
        image-file image-path arte imagen imagem immagine ilustración ilustração bild afbeelding
        bilde billede kuva obraz obrazek kép изображение картинка εικόνα
    """),
    "tags": _words("tags étiquettes etiquetas"),
}
BACK_HEADINGS = _words("""
    back card-back backs back-image back-art backside reverse dos verso dorso reverso retro
    rückseite achterkant baksida bagside rewers rub рубашка
""")
# These give no key of their own, but show that a row is the row of headings.
_OTHERS = _words("""
    type card-type kind category cost price value points vp level power attack defense defence
    health hp strength rarity faction suit color colour deck set notes keywords icon typ tipo
    coût prix valeur kosten wert punkte coste costo custo valor puntos pontos тип стоимость
""")
_KNOWN = frozenset(_OTHERS).union(*HEADINGS.values())
_LONGEST = 40
_ASIDE = re.compile(r"\s*[(\[].*")


def plain_heading(heading: str) -> str:
    """Folded, and without an aside such as the one in 'Qty (per box)'."""
    return fold(_ASIDE.sub("", heading))


def count_known(cells: list[str]) -> int:
    """How many different familiar headings are among these cells."""
    return len(_KNOWN.intersection(plain_heading(c) for c in cells if 0 < len(c) <= _LONGEST))
