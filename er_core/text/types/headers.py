"""What a column's name suggests that it holds, in several languages."""

import re

from er_core.field_types import FieldType
from er_core.text.characters import plain_text

# The first type with one of its words in the name wins, so "email_address" is no street address
# and "phone_type" no phone. A word may also be two neighbouring words of the name, run together.
_WORDS: dict[FieldType, str] = {
    "category": """type kind status category gender sex country state province language
        nationality typ geschlecht sexe sexo pays pais land salutation""",
    "email": "email mail courriel correo",
    "phone": """phone telephone tel mobile cell cellphone fax telefon telefono telefone telefoon
        handy movil celular телефон 电话 電話""",
    "date": """date dob birthdate birthday born year datum geburtsdatum geboortedatum fecha
        naissance nacimiento nascimento nascita jahr annee дата 日期""",
    "coordinates": """lat latitude lng lon long longitude coordinates coords latlng latlon
        latitud longitud breitengrad langengrad""",
    "code": """zip zipcode postcode postal plz cep code codigo model modelno sku mpn partno
        partnumber индекс""",
    "identifier": """id identifier ssn nino passport license licence tax vat iban isbn issn ean
        upc gtin doi uuid guid npi mrn duns lei vin dni nif cpf cnpj bsn siren siret serial
        accountno accountnumber""",
    "name_suffix": "suffix generation",
    "given_name": """firstname givenname givennames forename forenames middlename namefirst
        namemiddle namegiven fname nickname vorname prenom voornaam fornavn fornamn imie имя""",
    "family_name": """lastname surname familyname maidenname namelast namefamily lname nachname
        familienname apellido apellidos cognome sobrenome achternaam efternavn efternamn
        nazwisko фамилия 姓""",
    "company": """company organization organisation org employer business firm manufacturer
        vendor supplier firma unternehmen entreprise societe empresa azienda bedrijf компания
        公司 会社""",
    "text": """city town suburb place title description product ort stadt ville ciudad cidade
        citta plaats""",
    "address": """address addr street adresse strasse anschrift direccion domicilio endereco
        indirizzo adres straat rue calle адрес 地址 住所""",
    "person_name": "fullname namefull person фио 姓名 氏名",
    "number": """price amount cost total weight length height width size count quantity qty age
        salary income revenue duration preis prix precio""",
}
_WHOLE_NAMES: dict[str, FieldType] = {
    "first": "given_name",
    "given": "given_name",
    "middle": "given_name",
    "last": "family_name",
    "family": "family_name",
}
_NAME = frozenset(["name", "nom", "nombre", "nome", "naam", "navn", "namn"])
_PLACE_WORDS = """city town suburb locality county district state province region country zip
    zipcode postcode postal plz cep ort stadt land ville pays ciudad cidade citta pais plaats"""
_BIRTH = re.compile(r"\bdob\b|\bborn\b|birth|geb[ou]|naiss|na[sz]?ci|fodsel|urodz|рожд|出生|生年")


def header_words(name: str) -> list[str]:
    """The words of a column's name.

    >>> header_words("homePhone_2"), header_words("PRÉNOM")
    (['home', 'phone', '2'], ['prenom'])
    """
    return re.findall(r"[^\W\d_]+|\d+", plain_text(re.sub("(?<=[a-z])(?=[A-Z])", " ", name)))


def suggested_type(name: str) -> FieldType | None:
    words = header_words(name)
    found = {*words, *map(str.__add__, words, words[1:])}
    for type, listed in _WORDS.items():
        if found.intersection(listed.split()):
            return type
    return _WHOLE_NAMES.get("".join(words))


def says_name(name: str) -> bool:
    """Whether the column is called a name, be it of a person, a company or a product."""
    return not _NAME.isdisjoint(header_words(name))


def is_called_name(name: str) -> bool:
    """Whether it is called just that, and so names the record's own subject."""
    return says_name(name) and len(header_words(name)) == 1


def says_place(name: str) -> bool:
    """Whether the column is a part of an address.

    >>> says_place("ADDR_STATE"), says_place("street_number"), says_place("country of birth")
    (True, True, False)
    """
    is_part = not set(_PLACE_WORDS.split()).isdisjoint(header_words(name))
    return (is_part or suggested_type(name) == "address") and not says_birth(name)


def says_birth(name: str) -> bool:
    """Whether the column is about a birth.

    >>> says_birth("Geburtsdatum"), says_birth("patient_DOB"), says_birth("visit date")
    (True, True, False)
    """
    return bool(_BIRTH.search(" ".join(header_words(name))))
