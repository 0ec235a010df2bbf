# What the headings of a table mean, by language. Case, accents and punctuation do not matter.
# A heading that ends in ? means something else elsewhere, so it counts only beside another of its language.
# Where a table has several for one role, the first that a row fills has it.
#
#   quantity   the number of copies
#   numbers    the same, if the column holds numbers
#   perhaps    a heading made of these words alone may be the quantity, and gets a warning. With a word of
#              `quantity` among them, as in "copies per deck", it is the quantity if the column holds numbers
#   numbering  the same, unless the column numbers its rows
#   deck       splits a table on the command line into several decks
#   working    the designer's own columns, which stay off the card: the whole heading, or its last word
#   progress   a column of these words, such as a status, is a working column too
#   other      they have no role, but they show that a row is the header
#   sheets     names of sheets that hold no cards
#   shelved    a sheet with one of these words in its name holds cards that are not in the game
#
# Games depend on what is read from these lists, so a new quantity or role needs a new number for `reading`.
en:
  name: name, title, card name, card title, cardname, name of card, card, names
  text: text, effect, description, card text, rules, ability, rules text, rule text, effect text, ability text,
    card effect, card description, effects, abilities, rule, desc, descr, body, body text, question
  cost: cost, price, card cost, mana cost
  type: type, category, card type, cardtype, type line, kind
  flavour: flavour, flavor, flavour text, flavor text, flavourtext, flavortext, quote, lore, fluff
  image: image, art, picture, illustration, img, pic, photo, artwork, card image, card art, image file, image path,
    image name, art file
  icon: icon
  colour: colour, color
  rank: rank, value
  suit: suit
  back: back, card back, cardback, back image, back art, back text, backside
  quantity: qty, quantity, quantities, copies, count, card count, number of copies, no of copies, num copies,
    of copies, qnty, quant
  numbers: number of cards
  perhaps: amount, amt, frequency, freq, count, cnt, how, many, of, in, per, deck, cards, print, prints, to, x, n, q,
    repeat, repeats, repetitions, reps, multiplicity, multiple, multiples, mult, copy, duplicates, dupes, dup, times,
    occurrences, occurrence, occurences, instances, supply, stock, pcs, pieces, total, distribution, ct
  numbering: number, num, no, card
  deck: deck
  working: notes, note, comment, comments, remarks, todo, to do, template, layout, version, changelog, feedback,
    sort order, sort key, art prompt, image prompt, art description, image description, art direction, art idea,
    art brief, art status, card status, design status, last modified
  progress: done, todo, to do, draft, final, wip, ok, ready, idea, testing, tested, approved, in progress, cut, review
  other: id, row, column, terrain, via, label, notes, points, answer, front, word
  sheets: summary, total, totals, stats, statistics, overview, tally, counts, lookup, lookups, lists, notes, read me,
    readme, instructions, changelog, todo, to do, glossary, keywords, legend, settings, config,
    analysis, balance, playtests, pivot, reference, old, rules
  shelved: ideas, brainstorm, removed, unused, rejected, retired, deprecated, obsolete, archive, archived, backup, scratch
fr:
  name: nom, titre, nom de la carte, nom carte, intitulé, carte
  text: texte, effet, règle, règles, pouvoir, effets, capacité, description
  cost: coût, prix
  type: catégorie, type de carte, type
  flavour: ambiance, citation, texte d'ambiance
  image: visuel, image, illustration
  icon: icône
  colour: couleur
  rank: rang, valeur
  suit: enseigne, famille
  back: verso, dos
  quantity: quantité, quantités, qté, exemplaires, nombre d'exemplaires, nb exemplaires, nb d'exemplaires, qtité, qt?
  numbers: nombre, nb, nbre, nbr, nombre de cartes, nb de cartes
  perhaps: nombre, nb, de, cartes, ex, fréquence, répétitions, tirage, exemplaire, fois
  numbering: numéro, carte
  deck: paquet, pioche
  working: commentaire, commentaires, remarque, remarques, à faire, gabarit, notes de conception
  progress: fait, à faire, brouillon, validé, en cours, à tester, à revoir
  other: recto, mot, réponse
  sheets: résumé, récap, récapitulatif, bilan, totaux, statistiques, lisez-moi, règles, listes, légende
  shelved: idées, supprimées, retirées, archives, brouillon, brouillons
de:
  name: Titel, Karte, Kartenname, Bezeichnung, Name
  text: Effekt, Beschreibung, Kartentext, Regeltext, Fähigkeit, Wirkung, Regel, Regeln, Text
  cost: Kosten, Preis
  type: Typ, Kategorie, Kartentyp
  flavour: Zitat, Stimmungstext
  image: Bild, Grafik, Abbildung
  icon: Symbol?
  colour: Farbe
  rank: Wert
  back: Rückseite, Rueckseite
  quantity: Anzahl, Menge, Stückzahl, Stueckzahl, Exemplare, Kopien, Anz., Stück, Stueck, Stk., Kartenanzahl
  perhaps: Karten, Häufigkeit, Auflage, im, pro
  numbering: Nummer, Nr.
  deck: Stapel
  working: Notiz, Notizen, Kommentar, Kommentare, Anmerkung, Anmerkungen, Bemerkung, Bemerkungen, Vorlage
  progress: fertig, Entwurf, offen
  other: Vorderseite, Frage, Antwort, Punkte
  sheets: Übersicht, Zusammenfassung, Statistik, Auswertung, Notizen, Regeln, Anleitung
  shelved: Ideen, Archiv, verworfen
es:
  name: nombre, título, nombre de la carta, carta
  text: texto, efecto, descripción, habilidad, reglas, efectos
  cost: coste, costo, precio
  type: tipo, categoría
  flavour: cita, ambientación
  image: imagen, ilustración, arte
  icon: icono
  colour: color
  rank: valor
  suit: palo
  back: reverso, dorso
  quantity: cantidad, copias, ejemplares, unidades, cant., cdad., ctd., uds., número de copias
  numbers: número de cartas
  perhaps: cartas, frecuencia, repeticiones, veces
  numbering: número
  deck: mazo, baraja
  working: nota, notas, comentario, comentarios, observaciones, plantilla
  progress: hecho, borrador, pendiente
  other: pregunta, respuesta, puntos
  sheets: resumen, totales, estadísticas, notas, reglas, léeme
pt:
  name: nome, título, nome da carta, carta
  text: texto, efeito, descrição, habilidade, regras
  cost: custo, preço
  type: tipo, categoria
  flavour: citação, ambientação
  image: imagem, ilustração, figura
  icon: ícone
  colour: cor
  rank: valor
  suit: naipe
  back: verso, costas
  quantity: quantidade, qtd., qtde., qtdade, qtdd, qnt., qntd, quant., cópias, exemplares
  perhaps: frequência, repetições, vezes
  deck: baralho
  working: observação, observações, obs., comentário, comentários, anotações
  progress: feito, rascunho, pronto
  other: pergunta, resposta, pontos
  sheets: resumo, totais, estatísticas, regras, leia-me
it:
  name: nome, titolo, nome carta, carta
  text: testo, effetto, descrizione, abilità, regole
  cost: costo, prezzo
  type: tipo, categoria, tipologia
  flavour: citazione
  image: immagine, illustrazione
  icon: icona
  colour: colore
  rank: valore
  suit: seme
  back: retro, dorso
  quantity: quantità, qtà, q.tà, copie, numero di copie, n. copie, esemplari, pezzi, pz.
  numbers: numero di carte
  perhaps: di, frequenza, ripetizioni
  deck: mazzo
  working: commento, commenti, appunti, osservazioni
  progress: fatto, bozza
  other: domanda, risposta, punti
  sheets: riepilogo, totali, statistiche, note, regole, leggimi
nl:
  name: naam, titel, kaartnaam, kaart
  text: tekst, effect, beschrijving, omschrijving, regels
  cost: kosten, prijs
  type: soort, categorie
  flavour: citaat, sfeertekst
  image: afbeelding, plaatje, illustratie
  icon: icoon
  colour: kleur
  rank: waarde
  back: achterkant, achterzijde
  quantity: aantal, aant., hoeveelheid, exemplaren, kopieën, stuks, aantal kaarten
  perhaps: kaarten, frequentie, keer
  deck: stapel
  working: opmerking, opmerkingen, notitie, notities, commentaar, sjabloon
  progress: klaar, concept
  other: voorkant, vraag, antwoord, punten
  sheets: overzicht, samenvatting, totalen, statistieken, notities, regels
sv:
  name: namn, titel, rubrik, kortnamn, kort
  text: text, effekt, beskrivning, förmåga, regler
  cost: kostnad, pris
  type: typ, kategori
  flavour: citat
  image: bild
  icon: ikon
  colour: färg
  rank: värde
  back: baksida
  quantity: antal, antal kort, kopior, exemplar, mängd, kvantitet, styck, ant.?, st.?
  perhaps: frekvens
  deck: kortlek, lek
  working: anteckning, anteckningar, kommentar, kommentarer
  progress: klar, utkast
  other: framsida, fråga, svar, poäng
  sheets: översikt, sammanfattning, statistik, anteckningar, regler
da:
  name: navn, titel, overskrift, kortnavn, kort
  text: tekst, effekt, beskrivelse, evne, regler
  cost: pris, omkostning
  type: type, kategori
  flavour: citat
  image: billede
  icon: ikon
  colour: farve
  rank: værdi
  back: bagside
  quantity: antal, antall, antal kort, kopier, eksemplarer, mængde, stk., ant.?
  perhaps: hyppighed
  deck: bunke
  working: noter, kommentar, kommentarer, bemærkning, bemærkninger
  progress: færdig, udkast
  other: forside, spørgsmål, svar, point
  sheets: oversigt, opsummering, statistik, noter, regler
pl:
  name: nazwa, tytuł, nazwa karty, karta
  text: tekst, efekt, opis, treść, zdolność, działanie, zasady
  cost: koszt, cena
  type: typ, rodzaj, kategoria
  flavour: cytat
  image: obraz, obrazek, grafika, ilustracja
  icon: ikona
  colour: kolor
  rank: wartość
  back: rewers, tył
  quantity: ilość, liczba kopii, liczba kart, ilość kart, kopie, sztuk, sztuki, szt., egzemplarze, egz., il.?
  numbers: liczba
  perhaps: liczba, kart, w, talii, częstość, powtórzenia
  numbering: numer, lp
  deck: talia
  working: uwagi, uwaga, notatki, notatka, komentarz, komentarze, szablon
  progress: gotowe, szkic
  other: awers, pytanie, odpowiedź, punkty
  sheets: podsumowanie, statystyki, notatki, zasady
cs:
  name: název, jméno, název karty, titulek, karta
  text: text, efekt, popis, účinek, schopnost, pravidla
  cost: cena, náklady
  type: typ, druh, kategorie
  flavour: citát
  image: obrázek, ilustrace
  icon: ikona
  colour: barva
  rank: hodnota
  back: rub, zadní strana
  quantity: počet, množství, počet kusů, počet karet, počet kopií, kopie, kusů, kusy, ks, poč., mn.?
  perhaps: karet, četnost, opakování
  numbering: číslo
  deck: balíček
  working: poznámka, poznámky, pozn., komentář, šablona
  progress: hotovo, návrh
  other: líc, otázka, odpověď
  sheets: přehled, souhrn, statistiky, poznámky, pravidla
tr:
  name: isim, başlık, kart adı, adı, ad?, kart
  text: metin, etki, açıklama, yetenek, kural, kurallar
  cost: maliyet, fiyat, bedel
  type: tür, kategori, tip?
  flavour: alıntı
  image: resim, görsel
  icon: simge
  colour: renk
  rank: değer
  back: arka, arka yüz
  quantity: adet, adedi, miktar, kopya, kart sayısı, kopya sayısı, adt., mik.
  numbers: sayı
  perhaps: sayısı, sıklık, tekrar, tane
  numbering: numara
  deck: deste
  working: notlar, yorum, yorumlar, şablon
  progress: tamam, taslak
  other: soru, cevap, puan
  sheets: özet, toplam, istatistik, notlar, kurallar
ru:
  name: название, имя, заголовок, наименование, название карты, карта
  text: текст, эффект, описание, способность, свойство, действие, правила
  cost: стоимость, цена
  type: тип, категория, вид
  flavour: цитата, художественный текст
  image: картинка, изображение, иллюстрация, рисунок, арт
  icon: значок, иконка
  colour: цвет
  rank: значение, достоинство
  suit: масть
  back: рубашка, оборот
  quantity: количество, кол-во, кол., колво, к-во, количество карт, кол-во карт, копии, копий, штук, шт., экз., экземпляры
  perhaps: число, карт, в, колоде, частота, тираж, повторы
  numbering: номер
  deck: колода
  working: примечание, примечания, прим., заметки, комментарий, комментарии, шаблон
  progress: готово, черновик
  other: вопрос, ответ, очки
  sheets: итого, итоги, сводка, статистика, заметки, правила
