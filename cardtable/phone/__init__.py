"""Phones as hands: a server for the page and its socket. Nothing imports it until it is used."""
