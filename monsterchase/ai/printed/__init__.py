"""How the coach looks ahead in the printed game, where every monster is a stag and nothing can be won."""
