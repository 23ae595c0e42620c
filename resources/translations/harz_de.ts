<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Adviser</name>
    <message>
        <source>Another move looks better. Play them out to be sure.</source>
        <translation>Ein anderer Zug sieht besser aus. Spiele beide durch, um sicherzugehen.</translation>
    </message>
    <message>
        <source>Estimated chance to win: {chance}%. Expected final lead: {lead}.</source>
        <translation>Geschätzte Siegchance: {chance} %. Erwarteter Vorsprung am Ende: {lead}.</translation>
    </message>
    <message>
        <source>Hint: {move}</source>
        <translation>Tipp: {move}</translation>
    </message>
    <message>
        <source>Make this move</source>
        <translation>Diesen Zug machen</translation>
    </message>
    <message>
        <source>Other moves, by what they do to that lead in {count} playouts:</source>
        <translation>Andere Züge und was sie an diesem Vorsprung ändern, je {count}-mal durchgespielt:</translation>
    </message>
    <message>
        <source>Other moves, by what they do to that lead:</source>
        <translation>Andere Züge und was sie an diesem Vorsprung ändern:</translation>
    </message>
    <message>
        <source>Play them out</source>
        <translation>Durchspielen</translation>
    </message>
    <message>
        <source>The computer could not find a move.</source>
        <translation>Der Computer hat keinen Zug gefunden.</translation>
    </message>
    <message>
        <source>The computer is playing them out…</source>
        <translation>Der Computer spielt sie durch…</translation>
    </message>
    <message>
        <source>The computer is thinking…</source>
        <translation>Der Computer überlegt…</translation>
    </message>
    <message>
        <source>This is left undone: {missed}</source>
        <translation>Das unterbleibt: {missed}</translation>
    </message>
    <message>
        <source>too close to call: {gap}</source>
        <translation>kein klarer Unterschied: {gap}</translation>
    </message>
</context>
<context>
    <name>Aids</name>
    <message>
        <source>A mining company&apos;s turn: {steps}</source>
        <translation>Spielzug einer Werksgesellschaft: {steps}</translation>
    </message>
    <message>
        <source>A railway&apos;s turn: {steps}</source>
        <translation>Spielzug einer Bahn: {steps}</translation>
    </message>
    <message>
        <source>A train earns {multiplier} × its size here.</source>
        <translation>Eine Lok verdient hier {multiplier} × ihre Größe.</translation>
    </message>
    <message>
        <source>Also on sale</source>
        <translation>Auch zu kaufen</translation>
    </message>
    <message>
        <source>An independent mine&apos;s turn: {steps}</source>
        <translation>Spielzug eines selbstständigen Werks: {steps}</translation>
    </message>
    <message>
        <source>As a machine</source>
        <translation>Als Maschine</translation>
    </message>
    <message>
        <source>As a train</source>
        <translation>Als Lok</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Cards and prices</source>
        <translation>Karten und Preise</translation>
    </message>
    <message>
        <source>Concession, from phase {phase}</source>
        <translation>Konzession, ab Phase {phase}</translation>
    </message>
    <message>
        <source>Connected from the start</source>
        <translation>Von Anfang an angeschlossen</translation>
    </message>
    <message>
        <source>Diesel</source>
        <translation>Dieseltriebwagen</translation>
    </message>
    <message>
        <source>Each later turn: concession auction, stock round, operating rounds. Bids go in steps of {step}, and start at {price} for a concession. After a stock round the player with the most cash comes first.</source>
        <translation>Jeder weitere Durchgang: Konzessionsversteigerung, Aktienrunde, Betriebsrunden. Geboten wird in Schritten von {step}, für eine Konzession ab {price}. Nach einer Aktienrunde beginnt, wer das meiste Bargeld hat.</translation>
    </message>
    <message>
        <source>Ends the game</source>
        <translation>Beendet die Partie</translation>
    </message>
    <message>
        <source>From phase {phase}. Starting prices: {prices}</source>
        <translation>Ab Phase {phase}. Startkurse: {prices}</translation>
    </message>
    <message>
        <source>Homes: {hexes}</source>
        <translation>Heimat: {hexes}</translation>
    </message>
    <message>
        <source>In an operating round the independent mines go by number, then the companies by price, highest first, and last MHE.</source>
        <translation>In einer Betriebsrunde ziehen die selbstständigen Werke nach Nummern, dann die Gesellschaften nach Kurs, der höchste zuerst, und zuletzt die MHE.</translation>
    </message>
    <message>
        <source>In the last operating round of each turn it swaps its train for the bank&apos;s next card, until it has a 5-train.</source>
        <translation>In der letzten Betriebsrunde jedes Durchgangs tauscht sie ihre Lok gegen die nächste Karte der Bank, bis sie eine 5er-Lok hat.</translation>
    </message>
    <message>
        <source>It earns {amount} besides its mines.</source>
        <translation>Sie verdient {amount} zusätzlich zu ihren Werken.</translation>
    </message>
    <message>
        <source>It takes only Vor-Harz mines.</source>
        <translation>Sie nimmt nur Vorharz-Werke auf.</translation>
    </message>
    <message>
        <source>Its price is fixed at {price}.</source>
        <translation>Ihr Kurs steht fest bei {price}.</translation>
    </message>
    <message>
        <source>Its price starts at {price}, and stops once it has a 5-train.</source>
        <translation>Ihr Kurs beginnt bei {price} und bleibt stehen, sobald sie eine 5er-Lok hat.</translation>
    </message>
    <message>
        <source>Its {shares} shares start in the pool. It pays out {amount} × its train&apos;s size.</source>
        <translation>Ihre {shares} Aktien liegen anfangs im Pool. Sie schüttet {amount} × die Größe ihrer Lok aus.</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Maschine</translation>
    </message>
    <message>
        <source>Maintenance</source>
        <translation>Wartung</translation>
    </message>
    <message>
        <source>Market</source>
        <translation>Kurstafel</translation>
    </message>
    <message>
        <source>Mines and their equipment</source>
        <translation>Werke und ihre Ausrüstung</translation>
    </message>
    <message>
        <source>New concessions</source>
        <translation>Neue Konzessionen</translation>
    </message>
    <message>
        <source>Operating rounds</source>
        <translation>Betriebsrunden</translation>
    </message>
    <message>
        <source>Order of play</source>
        <translation>Spielablauf</translation>
    </message>
    <message>
        <source>Paying nothing: one step down. Paying at least 1, 2 or 3 times the price: 1, 2 or 3 steps up. Each share sold of a company that has operated: one step down. A marker that arrives goes under those already there.</source>
        <translation>Nichts ausgeschüttet: eine Stufe abwärts. Mindestens das 1-, 2- oder 3-Fache des Kurses ausgeschüttet: 1, 2 oder 3 Stufen aufwärts. Jede verkaufte Aktie einer Gesellschaft, die schon am Zug war: eine Stufe abwärts. Ein Marker, der ankommt, wird unter die anderen gelegt.</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>Phasen</translation>
    </message>
    <message>
        <source>Room for mines: {counts}</source>
        <translation>Platz für Werke: {counts}</translation>
    </message>
    <message>
        <source>Route: {hexes}</source>
        <translation>Strecke: {hexes}</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Starting cash: {amounts}.</source>
        <translation>Startkapital: {amounts}.</translation>
    </message>
    <message>
        <source>Starting price</source>
        <translation>Startkurs</translation>
    </message>
    <message>
        <source>Starts with</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>Station markers: {counts}. Placing one costs {price}, an inactive one {inactive}.</source>
        <translation>Bahnhofsmarker: {counts}. Das Setzen kostet {price}, ein inaktiver {inactive}.</translation>
    </message>
    <message>
        <source>Switcher</source>
        <translation>Werkslok</translation>
    </message>
    <message>
        <source>The end of the next stock round</source>
        <translation>Ende der nächsten Aktienrunde</translation>
    </message>
    <message>
        <source>The first card of size {size}</source>
        <translation>Erste Karte der Größe {size}</translation>
    </message>
    <message>
        <source>The first diesel</source>
        <translation>Erster Dieseltriebwagen</translation>
    </message>
    <message>
        <source>The game ends after the operating round in which a price reaches {price}, or two full turns after the turn of the first card of size 5. Cash, shares and the face values of independent mines count.</source>
        <translation>Die Partie endet nach der Betriebsrunde, in der ein Kurs {price} erreicht, oder zwei volle Durchgänge nach dem Durchgang der ersten Karte der Größe 5. Es zählen Bargeld, Aktien und die Nennwerte selbstständiger Werke.</translation>
    </message>
    <message>
        <source>The owner of mine {number} may form it in turn 1.</source>
        <translation>Wer Werk {number} besitzt, darf sie in Durchgang 1 bilden.</translation>
    </message>
    <message>
        <source>Tiles up to</source>
        <translation>Gleisteile bis</translation>
    </message>
    <message>
        <source>Tiles: {tiles}. Terrain: {cost}</source>
        <translation>Gleisteile: {tiles}. Gelände: {cost}</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Lok</translation>
    </message>
    <message>
        <source>Trains and switchers</source>
        <translation>Loks und Werksloks</translation>
    </message>
    <message>
        <source>Treasury and shares</source>
        <translation>Kasse und Eigenbestand</translation>
    </message>
    <message>
        <source>Turn 1: Dutch auction from a premium of {amount}, stock round, operating round.</source>
        <translation>Durchgang 1: Startversteigerung ab einem Aufpreis von {amount}, Aktienrunde, Betriebsrunde.</translation>
    </message>
    <message>
        <source>Turn 1: premium auction, Dutch auction, stock round, operating round.</source>
        <translation>Durchgang 1: Aufpreisversteigerung, Startversteigerung, Aktienrunde, Betriebsrunde.</translation>
    </message>
    <message>
        <source>Until it is connected, it earns {amount}.</source>
        <translation>Ohne Anschluss bringt es {amount}.</translation>
    </message>
    <message>
        <source>{amount} with {count} players</source>
        <translation>{amount} bei {count} Spielern</translation>
    </message>
    <message>
        <source>{company} starts here</source>
        <translation>{company} beginnt hier</translation>
    </message>
    <message>
        <source>{company} stays here</source>
        <translation>{company} bleibt hier</translation>
    </message>
    <message>
        <source>{count} with {shares} shares</source>
        <translation>{count} bei {shares} Aktien</translation>
    </message>
</context>
<context>
    <name>AskingPrice</name>
    <message>
        <source>{player} declines, and would not sell for any price that you can pay.</source>
        <translation>{player} lehnt ab und würde zu keinem Preis verkaufen, den du zahlen kannst.</translation>
    </message>
    <message>
        <source>{player} declines, but would sell for {price}.</source>
        <translation>{player} lehnt ab, würde aber für {price} verkaufen.</translation>
    </message>
</context>
<context>
    <name>Autoplay</name>
    <message>
        <source>The computer could not find a move and has paused. You can move for it.</source>
        <translation>Der Computer hat keinen Zug gefunden und pausiert. Du kannst für ihn ziehen.</translation>
    </message>
    <message>
        <source>Until my turn</source>
        <translation>Bis ich am Zug bin</translation>
    </message>
    <message>
        <source>Until phase {phase}</source>
        <translation>Bis Phase {phase}</translation>
    </message>
    <message>
        <source>Until the end</source>
        <translation>Bis zum Ende</translation>
    </message>
    <message>
        <source>Until the next round</source>
        <translation>Bis zur nächsten Runde</translation>
    </message>
    <message>
        <source>With the computer in every seat:</source>
        <translation>Mit dem Computer für alle Spieler:</translation>
    </message>
</context>
<context>
    <name>AutoplayBar</name>
    <message>
        <source>At once</source>
        <translation>Sofort</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Zurück zur Partie</translation>
    </message>
    <message>
        <source>Computer players</source>
        <translation>Computerspieler</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>Paused: you may move for the computer.</source>
        <translation>Pause: Du darfst selbst ziehen.</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Langsam</translation>
    </message>
    <message>
        <source>Speed of the computer players</source>
        <translation>Tempo der Computerspieler</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>The computer goes on after your next move.</source>
        <translation>Der Computer spielt nach deinem Zug weiter.</translation>
    </message>
    <message>
        <source>The computer is moving…</source>
        <translation>Der Computer zieht…</translation>
    </message>
    <message>
        <source>Trial as {player}</source>
        <translation>Versuch als {player}</translation>
    </message>
</context>
<context>
    <name>BankOutlook</name>
    <message>
        <source>One more card is sold before phase {phase} starts.</source>
        <translation>Bevor Phase {phase} beginnt, wird noch eine Karte verkauft.</translation>
    </message>
    <message>
        <source>Per round</source>
        <translation>Je Runde</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Preis</translation>
    </message>
    <message>
        <source>The bank sells next</source>
        <translation>Als Nächstes bei der Bank</translation>
    </message>
    <message>
        <source>The next card starts phase {phase}.</source>
        <translation>Mit der nächsten Karte beginnt Phase {phase}.</translation>
    </message>
    <message>
        <source>{company} takes one at the end of this round.</source>
        <translation>Die {company} nimmt am Ende dieser Runde eine.</translation>
    </message>
    <message>
        <source>{count} more cards are sold before phase {phase} starts.</source>
        <translation>Bevor Phase {phase} beginnt, werden noch {count} Karten verkauft.</translation>
    </message>
</context>
<context>
    <name>BankPanel</name>
    <message>
        <source>A station marker costs {price}, an inactive one {cost}.</source>
        <translation>Ein Bahnhofsmarker kostet {price}, ein inaktiver {cost}.</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Bank</translation>
    </message>
    <message>
        <source>Maintenance by phase</source>
        <translation>Wartung je Phase</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>The first card of a size starts that phase. Diesels come in phase {phase}.</source>
        <translation>Die erste Karte einer Größe leitet deren Phase ein. Dieseltriebwagen gibt es ab Phase {phase}.</translation>
    </message>
    <message>
        <source>The switcher on sale is the {piece}.</source>
        <translation>Im Angebot ist die {piece}.</translation>
    </message>
    <message>
        <source>Tiles: drag one onto the board.</source>
        <translation>Gleisteile: Zieh eins auf den Spielplan.</translation>
    </message>
</context>
<context>
    <name>Banner</name>
    <message>
        <source>Any other key or a click ends it</source>
        <translation>Andere Taste oder Klick: Ende</translation>
    </message>
    <message>
        <source>Fair play</source>
        <translation>Fairplay</translation>
    </message>
    <message>
        <source>Last turn: {turn}</source>
        <translation>Bis Durchgang {turn}</translation>
    </message>
    <message>
        <source>Looking back</source>
        <translation>Rückblick</translation>
    </message>
    <message>
        <source>New: phase {phase}</source>
        <translation>Neu: Phase {phase}</translation>
    </message>
    <message>
        <source>Phase {phase}</source>
        <translation>Phase {phase}</translation>
    </message>
    <message>
        <source>Rule {number}</source>
        <translation>Regel {number}</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Space goes on</source>
        <translation>Leertaste: weiter</translation>
    </message>
    <message>
        <source>The lesson is over</source>
        <translation>Die Lektion ist zu Ende</translation>
    </message>
    <message>
        <source>{names} share the win</source>
        <translation>{names} teilen sich den Sieg</translation>
    </message>
    <message>
        <source>{names} wins</source>
        <translation>{names} gewinnt</translation>
    </message>
</context>
<context>
    <name>BatchForm</name>
    <message>
        <source>Compare with other rules</source>
        <translation>Mit anderen Regeln vergleichen</translation>
    </message>
    <message>
        <source>Deal the start by lot</source>
        <translation>Den Anfang auslosen</translation>
    </message>
    <message>
        <source>Figure, such as diesel.price</source>
        <translation>Schlüssel, etwa diesel.price</translation>
    </message>
    <message>
        <source>First seed</source>
        <translation>Erster Seed</translation>
    </message>
    <message>
        <source>Folder for the games</source>
        <translation>Ordner für die Partien</translation>
    </message>
    <message>
        <source>From the position shown</source>
        <translation>Ab der gezeigten Stellung</translation>
    </message>
    <message>
        <source>From the start</source>
        <translation>Von Anfang an</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>House rules A…</source>
        <translation>Hausregeln A…</translation>
    </message>
    <message>
        <source>House rules B…</source>
        <translation>Hausregeln B…</translation>
    </message>
    <message>
        <source>No game is open.</source>
        <translation>Keine Partie ist geöffnet.</translation>
    </message>
    <message>
        <source>None: the rules of 2009/2011</source>
        <translation>Keine: die Regeln von 2009/2011</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Processes</source>
        <translation>Prozesse</translation>
    </message>
    <message>
        <source>Rotate the seats</source>
        <translation>Sitze durchwechseln</translation>
    </message>
    <message>
        <source>Save each game…</source>
        <translation>Jede Partie speichern…</translation>
    </message>
    <message>
        <source>Seat {number}</source>
        <translation>Sitz {number}</translation>
    </message>
    <message>
        <source>The start auction&apos;s items go to the players by lot at face value. That shows what each is worth, whatever the computer would bid.</source>
        <translation>Die Werke und Konzessionen der Startversteigerung werden zum Nennwert verlost. Das zeigt, was sie wert sind, gleich was der Computer bieten würde.</translation>
    </message>
    <message>
        <source>Try several values</source>
        <translation>Mehrere Werte erproben</translation>
    </message>
    <message>
        <source>Values, such as 200, 250, 300</source>
        <translation>Werte, etwa 200, 250, 300</translation>
    </message>
</context>
<context>
    <name>BatchResults</name>
    <message>
        <source>Bars from the left: {sides}</source>
        <translation>Balken von links: {sides}</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Show the difference</source>
        <translation>Den Unterschied zeigen</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Thema</translation>
    </message>
    <message>
        <source>What the chart shows</source>
        <translation>Was das Diagramm zeigt</translation>
    </message>
</context>
<context>
    <name>BestTurnSearch</name>
    <message>
        <source>Best so far</source>
        <translation>Bisher bester</translation>
    </message>
    <message>
        <source>Best turns</source>
        <translation>Bester Bau</translation>
    </message>
    <message>
        <source>Nothing gains at once.</source>
        <translation>Nichts bringt sofort mehr ein.</translation>
    </message>
    <message>
        <source>The search has failed.</source>
        <translation>Die Suche ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>Trying every turn…</source>
        <translation>Jeder mögliche Bau wird geprüft…</translation>
    </message>
    <message>
        <source>With a {train}</source>
        <translation>Mit {train}</translation>
    </message>
</context>
<context>
    <name>Bidders</name>
    <message>
        <source>bid {price}</source>
        <translation>bot {price}</translation>
    </message>
    <message>
        <source>leads with {price}</source>
        <translation>führt mit {price}</translation>
    </message>
    <message>
        <source>out</source>
        <translation>ausgestiegen</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>gepasst</translation>
    </message>
    <message>
        <source>still in</source>
        <translation>noch dabei</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>D</source>
        <translation>D</translation>
    </message>
</context>
<context>
    <name>BoardView</name>
    <message>
        <source>Board</source>
        <translation>Spielplan</translation>
    </message>
</context>
<context>
    <name>Brief</name>
    <message>
        <source>{company} buys {mine} from the bank</source>
        <translation>{company} kauft {mine} von der Bank</translation>
    </message>
    <message>
        <source>{company} buys {mine} from {player}</source>
        <translation>{company} kauft {mine} von {player}</translation>
    </message>
    <message>
        <source>{company} concession route complete</source>
        <translation>{company} Konzessionsstrecke fertig</translation>
    </message>
    <message>
        <source>{company} falls to</source>
        <translation>{company} fällt auf</translation>
    </message>
    <message>
        <source>{company} floats</source>
        <translation>{company} geht in Betrieb</translation>
    </message>
    <message>
        <source>{company} from the bank</source>
        <translation>{company} von der Bank</translation>
    </message>
    <message>
        <source>{company} marker of {seller} on {stop}</source>
        <translation>{company} Marker von {seller} auf {stop}</translation>
    </message>
    <message>
        <source>{company} marker on {stop}</source>
        <translation>{company} Marker auf {stop}</translation>
    </message>
    <message>
        <source>{company} rises to</source>
        <translation>{company} steigt auf</translation>
    </message>
    <message>
        <source>{company} runs</source>
        <translation>{company} fährt</translation>
    </message>
    <message>
        <source>{company} sells {count} to the pool</source>
        <translation>{company} verkauft {count} in den Pool</translation>
    </message>
    <message>
        <source>{mine} connected</source>
        <translation>{mine} angeschlossen</translation>
    </message>
    <message>
        <source>{operator} buys {piece}</source>
        <translation>{operator} kauft {piece}</translation>
    </message>
    <message>
        <source>{operator} buys {piece} for {mines}</source>
        <translation>{operator} kauft {piece} für {mines}</translation>
    </message>
    <message>
        <source>{operator} earns</source>
        <translation>{operator} nimmt ein</translation>
    </message>
    <message>
        <source>{operator} earns {amount} less {maintenance} maintenance</source>
        <translation>{operator} nimmt {amount} ein, {maintenance} Wartung</translation>
    </message>
    <message>
        <source>{operator} keeps</source>
        <translation>{operator} behält</translation>
    </message>
    <message>
        <source>{operator} maintenance for the sale</source>
        <translation>{operator} Wartung beim Verkauf</translation>
    </message>
    <message>
        <source>{operator} pays a loss</source>
        <translation>{operator} zahlt Verlust</translation>
    </message>
    <message>
        <source>{operator} pays half {receivers}</source>
        <translation>{operator} schüttet halb aus {receivers}</translation>
    </message>
    <message>
        <source>{operator} pays out {receivers}</source>
        <translation>{operator} schüttet aus {receivers}</translation>
    </message>
    <message>
        <source>{operator} tile {tile} on {hex}</source>
        <translation>{operator} Gleisteil {tile} auf {hex}</translation>
    </message>
    <message>
        <source>{player} bids a premium</source>
        <translation>{player} bietet Aufpreis</translation>
    </message>
    <message>
        <source>{player} bids for {company}</source>
        <translation>{player} bietet für {company}</translation>
    </message>
    <message>
        <source>{player} buys concession {item}</source>
        <translation>{player} kauft Konzession {item}</translation>
    </message>
    <message>
        <source>{player} buys {count} {company}</source>
        <translation>{player} kauft {count} {company}</translation>
    </message>
    <message>
        <source>{player} buys {count} {company} (pool)</source>
        <translation>{player} kauft {count} {company} (Pool)</translation>
    </message>
    <message>
        <source>{player} buys {item}</source>
        <translation>{player} kauft {item}</translation>
    </message>
    <message>
        <source>{player} closes {mine}</source>
        <translation>{player} legt {mine} still</translation>
    </message>
    <message>
        <source>{player} refund</source>
        <translation>{player} Erstattung</translation>
    </message>
    <message>
        <source>{player} sells {count} {company}</source>
        <translation>{player} verkauft {count} {company}</translation>
    </message>
    <message>
        <source>{player} wins concession {company}</source>
        <translation>{player} ersteigert Konzession {company}</translation>
    </message>
    <message>
        <source>{player} wins option {company}</source>
        <translation>{player} ersteigert Option {company}</translation>
    </message>
    <message>
        <source>{purchase} from {{seller}}</source>
        <translation>{purchase} von {{seller}}</translation>
    </message>
</context>
<context>
    <name>Building</name>
    <message>
        <source>1 round</source>
        <translation>1 Runde</translation>
    </message>
    <message>
        <source>1 turn</source>
        <translation>1 Spielzug</translation>
    </message>
    <message>
        <source>Blocks {railway}, whose best run loses {amount}.</source>
        <translation>Blockiert die {railway}, deren beste Fahrt {amount} verliert.</translation>
    </message>
    <message>
        <source>Builds {pieces}.</source>
        <translation>Bau: {pieces}.</translation>
    </message>
    <message>
        <source>Connects {mines}.</source>
        <translation>Schließt {mines} an.</translation>
    </message>
    <message>
        <source>Costs {cost}, and revenue goes from {old} to {new} ({gain}).</source>
        <translation>Kostet {cost}, und die Einnahmen gehen von {old} auf {new} ({gain}).</translation>
    </message>
    <message>
        <source>Costs {cost}, and revenue stays at {old}.</source>
        <translation>Kostet {cost}, und die Einnahmen bleiben bei {old}.</translation>
    </message>
    <message>
        <source>Helps {railway}, whose best run gains {amount}.</source>
        <translation>Hilft der {railway}, deren beste Fahrt {amount} gewinnt.</translation>
    </message>
    <message>
        <source>Mines {numbers}</source>
        <translation>Werke {numbers}</translation>
    </message>
    <message>
        <source>Once built, it pays for itself in {rounds}.</source>
        <translation>Einmal gebaut, macht sich das in {rounds} bezahlt.</translation>
    </message>
    <message>
        <source>Plan for {builder}: {cost} in {turns}, {gain} a round</source>
        <translation>Bauplan ({builder}): {turns} und {cost}, {gain} je Runde</translation>
    </message>
    <message>
        <source>The best run leaves out the marker on {hex}: it turns inactive.</source>
        <translation>Die beste Fahrt lässt den Marker auf {hex} aus: Er wird inaktiv.</translation>
    </message>
    <message>
        <source>Turn {number}: {pieces}.</source>
        <translation>Zug {number}: {pieces}.</translation>
    </message>
    <message>
        <source>a marker on {hex}</source>
        <translation>ein Marker auf {hex}</translation>
    </message>
    <message>
        <source>a marker on {hex}, bought from {seller}</source>
        <translation>ein Marker auf {hex}, gekauft von der {seller}</translation>
    </message>
    <message>
        <source>at once</source>
        <translation>sofort</translation>
    </message>
    <message>
        <source>inactive</source>
        <translation>inaktiv</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>tile {tile}</source>
        <translation>Teil {tile}</translation>
    </message>
    <message>
        <source>tile {tile} on {hex}</source>
        <translation>Gleisteil {tile} auf {hex}</translation>
    </message>
    <message>
        <source>{count} rounds</source>
        <translation>{count} Runden</translation>
    </message>
    <message>
        <source>{count} turns</source>
        <translation>{count} Spielzüge</translation>
    </message>
</context>
<context>
    <name>BuildingTool</name>
    <message>
        <source>Click to build this and end the building for this turn.</source>
        <translation>Ein Klick baut das und beendet den Bau für diesen Zug.</translation>
    </message>
    <message>
        <source>Followed by {pieces}, the turn brings {gain} for {cost}.</source>
        <translation>Der beste Bau damit bringt {gain} für {cost}; es folgt: {pieces}.</translation>
    </message>
    <message>
        <source>The best run does not come here, so this marker turns inactive at once.</source>
        <translation>Die beste Fahrt kommt nicht hierher, daher wird dieser Marker sofort inaktiv.</translation>
    </message>
    <message>
        <source>The best run goes from {old} to {new} ({gain}).</source>
        <translation>Die beste Fahrt geht von {old} auf {new} ({gain}).</translation>
    </message>
    <message>
        <source>The best run stays at {old}.</source>
        <translation>Die beste Fahrt bleibt bei {old}.</translation>
    </message>
    <message>
        <source>With the bank&apos;s next {train}, the best run goes from {old} to {new} ({gain}).</source>
        <translation>Mit der nächsten {train} der Bank geht die beste Fahrt von {old} auf {new} ({gain}).</translation>
    </message>
    <message>
        <source>With the bank&apos;s next {train}, the best run stays at {old}.</source>
        <translation>Mit der nächsten {train} der Bank bleibt die beste Fahrt bei {old}.</translation>
    </message>
</context>
<context>
    <name>Cards</name>
    <message>
        <source>Earnings a round</source>
        <translation>Einnahmen je Runde</translation>
    </message>
    <message>
        <source>The higher earnings need a connection.</source>
        <translation>Mehr bringt ein Werk erst mit Anschluss.</translation>
    </message>
    <message>
        <source>Vor-Harz</source>
        <translation>Vorharz</translation>
    </message>
    <message>
        <source>machines, by size</source>
        <translation>Maschinen nach Größe</translation>
    </message>
    <message>
        <source>route {route}, train {price}, floats from {low}</source>
        <translation>Strecke {route}, Lok {price}, Einsatz ab {low}</translation>
    </message>
    <message>
        <source>such trains left: {count}; the next costs {price}</source>
        <translation>übrige Loks: {count}; die nächste kostet {price}</translation>
    </message>
    <message>
        <source>what switchers add</source>
        <translation>dazu mit Werkslok</translation>
    </message>
    <message>
        <source>{amount} a round</source>
        <translation>{amount} je Runde</translation>
    </message>
    <message>
        <source>{amount} by selling</source>
        <translation>{amount} aus Verkauf</translation>
    </message>
    <message>
        <source>{company} concession</source>
        <translation>Konzession {company}</translation>
    </message>
</context>
<context>
    <name>CardsPanel</name>
    <message>
        <source>Cards</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Diesel</source>
        <translation>Diesel</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Übrig</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Maschine</translation>
    </message>
    <message>
        <source>Size {size}</source>
        <translation>Größe {size}</translation>
    </message>
    <message>
        <source>Switcher</source>
        <translation>Werkslok</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Lok</translation>
    </message>
</context>
<context>
    <name>Chart</name>
    <message>
        <source>There is nothing to show yet.</source>
        <translation>Noch gibt es nichts zu zeigen.</translation>
    </message>
</context>
<context>
    <name>Charter</name>
    <message>
        <source>Diesel</source>
        <translation>Diesel</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Maschine</translation>
    </message>
    <message>
        <source>Switcher adds</source>
        <translation>dazu Werkslok</translation>
    </message>
    <message>
        <source>Treasury</source>
        <translation>Kasse</translation>
    </message>
    <message>
        <source>maintenance in phase {phase}: {amount}</source>
        <translation>Wartung in Phase {phase}: {amount}</translation>
    </message>
    <message>
        <source>maintenance {amount}</source>
        <translation>Wartung {amount}</translation>
    </message>
    <message>
        <source>markers left: {count}</source>
        <translation>Marker übrig: {count}</translation>
    </message>
    <message>
        <source>no train</source>
        <translation>keine Lok</translation>
    </message>
    <message>
        <source>pool {count}</source>
        <translation>Pool {count}</translation>
    </message>
    <message>
        <source>receiver</source>
        <translation>Zwangsverwalter</translation>
    </message>
    <message>
        <source>room for mines: {count}</source>
        <translation>Platz für Werke: {count}</translation>
    </message>
    <message>
        <source>treasury {count}</source>
        <translation>Eigenbestand {count}</translation>
    </message>
    <message>
        <source>would close: {amount} short</source>
        <translation>Stilllegung droht: {amount} fehlen</translation>
    </message>
</context>
<context>
    <name>ChartsTab</name>
    <message>
        <source>Companies’ earnings</source>
        <translation>Einnahmen der Gesellschaften</translation>
    </message>
    <message>
        <source>Each point is the end of a round, and earnings are after maintenance. Click one, or use the arrow keys and Enter, to go there. Click a symbol in the legend to hide its line.</source>
        <translation>Jeder Punkt ist das Ende einer Runde; von den Einnahmen ist die Wartung abgezogen. Ein Klick auf einen Punkt führt dorthin, ebenso die Pfeiltasten und die Eingabetaste. Ein Klick auf ein Symbol der Legende blendet seine Linie aus.</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Mark</translation>
    </message>
    <message>
        <source>Net worth</source>
        <translation>Vermögen</translation>
    </message>
    <message>
        <source>Net worth above the average</source>
        <translation>Vermögen über dem Durchschnitt</translation>
    </message>
    <message>
        <source>Players’ income</source>
        <translation>Einnahmen der Spieler</translation>
    </message>
    <message>
        <source>Share prices</source>
        <translation>Aktienkurse</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Durchgang</translation>
    </message>
</context>
<context>
    <name>ClockFace</name>
    <message>
        <source>Each person&apos;s time. Click to pause or go on.</source>
        <translation>Die Bedenkzeit jeder Person. Ein Klick hält die Uhr an oder lässt sie weiterlaufen.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
</context>
<context>
    <name>Closing</name>
    <message>
        <source>Close {mine}</source>
        <translation>{mine} stilllegen</translation>
    </message>
    <message>
        <source>You get its {cash}, and lose the mine, worth {price}, with its {equipment}.</source>
        <translation>Du erhältst seine {cash} und verlierst das Werk im Wert von {price} samt {equipment}.</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>A card from the bank is a train for a railway or machines for mines. Larger cards start new phases, in which small equipment costs maintenance. A railway needs a train to fulfil its concession.</source>
        <translation>Eine Karte der Bank ist eine Lok für eine Bahn oder bringt Maschinen für Werke. Größere Karten leiten neue Phasen ein, in denen kleine Ausrüstung Wartung kostet. Eine Bahn braucht eine Lok, um ihre Konzession zu erfüllen.</translation>
    </message>
    <message>
        <source>A railway earns a stop&apos;s full value only where it has a marker. But keep enough money for a train.</source>
        <translation>Den vollen Wert eines Halts nimmt eine Bahn nur ein, wo sie einen Bahnhofsmarker hat. Behalte aber genug Geld für eine Lok.</translation>
    </message>
    <message>
        <source>Buy mines: they are your income for now, and connected ones can earn more. Point at one to see it on the board. Whenever all pass, the premium falls. A concession lets you found a railway, so keep money for its shares.</source>
        <translation>Kaufe Werke: Von ihnen lebst du vorerst, und angeschlossene können mehr einbringen. Zeige auf eines, um es auf dem Spielplan zu sehen. Immer wenn alle passen, sinkt der Aufpreis. Mit einer Konzession kannst du eine Bahn gründen; behalte also Geld für ihre Aktien.</translation>
    </message>
    <message>
        <source>Click a lit hex, point at a tile to see it in place, and click to lay it. A mine builds towards the black and white state railway to become connected. A railway must first build its concession route, which takes one button.</source>
        <translation>Klicke auf ein helles Feld, zeige zur Probe auf ein Gleisteil und lege es mit einem Klick. Ein Werk baut auf die schwarz-weiße Staatsbahn zu, um angeschlossen zu werden. Eine Bahn muss zuerst ihre Konzessionsstrecke bauen; dafür genügt ein Klick.</translation>
    </message>
    <message>
        <source>Go on with the lessons…</source>
        <translation>Weiter mit den Lektionen…</translation>
    </message>
    <message>
        <source>In the stock round you buy one share at a time, or found a railway if you have its concession. MHE, the state railway, pays a steady dividend. {undo} takes any move back, and Hint below shows what the computer would do.</source>
        <translation>In der Aktienrunde kaufst du jeweils eine Aktie oder gründest eine Bahn, wenn du ihre Konzession hast. Die Staatsbahn MHE zahlt eine stetige Dividende. {undo} nimmt jeden Zug zurück, und „Tipp“ zeigt unten, was der Computer täte.</translation>
    </message>
    <message>
        <source>Mines operate first, then the companies by share price. A mine&apos;s profit is split between you and its treasury. The dialog shows each step of the turn; End turn passes the rest.</source>
        <translation>Zuerst sind die Werke an der Reihe, dann die Gesellschaften nach ihrem Aktienkurs. Der Gewinn eines Werks wird zwischen dir und seiner Kasse geteilt. Der Dialog zeigt jeden Schritt des Zugs; „Zug beenden“ lässt die übrigen aus.</translation>
    </message>
    <message>
        <source>Newcomer</source>
        <translation>Neuling</translation>
    </message>
    <message>
        <source>That was a whole turn. From now on, each is a concession auction, a stock round and operating rounds. Join two mines into a company to buy better machines, and renew equipment before its maintenance rises. The richest player wins. Play on: F1 shows the rule for any decision.</source>
        <translation>Das war ein ganzer Durchgang. Von nun an besteht jeder aus Konzessionsversteigerung, Aktienrunde und Betriebsrunden. Schließe zwei Werke zu einer Gesellschaft zusammen, um bessere Maschinen zu kaufen, und erneuere Ausrüstung, bevor ihre Wartung teurer wird. Der Reichste gewinnt. Spiel weiter: F1 zeigt zu jeder Entscheidung die Regel.</translation>
    </message>
    <message>
        <source>Welcome! You play one turn against two computer players. First you bid for the first pick of the mines: the winning bid is added to every price at first. Passing is fine. Point at any button to read at the bottom what it does.</source>
        <translation>Willkommen! Du spielst einen Durchgang gegen zwei Computerspieler. Zuerst bietest du um die erste Wahl unter den Werken: Das Höchstgebot kommt anfangs auf jeden Preis obendrauf. Du darfst ruhig passen. Zeige auf eine Schaltfläche, und unten steht, was sie bewirkt.</translation>
    </message>
</context>
<context>
    <name>CompaniesPanel</name>
    <message>
        <source>Closed mines</source>
        <translation>Stillgelegte Werke</translation>
    </message>
    <message>
        <source>Companies and mines</source>
        <translation>Gesellschaften und Werke</translation>
    </message>
    <message>
        <source>Not yet operating</source>
        <translation>Noch nicht in Betrieb</translation>
    </message>
    <message>
        <source>Operating order</source>
        <translation>Betriebsreihenfolge</translation>
    </message>
    <message>
        <source>Railways not yet founded</source>
        <translation>Noch nicht gegründete Bahnen</translation>
    </message>
    <message>
        <source>Unsold mines</source>
        <translation>Unverkaufte Werke</translation>
    </message>
    <message>
        <source>concession: {player}</source>
        <translation>Konzession: {player}</translation>
    </message>
    <message>
        <source>from phase {phase}</source>
        <translation>ab Phase {phase}</translation>
    </message>
</context>
<context>
    <name>CompanyPage</name>
    <message>
        <source>By the rules</source>
        <translation>Nach den Regeln</translation>
    </message>
    <message>
        <source>Company</source>
        <translation>Gesellschaft</translation>
    </message>
    <message>
        <source>Diesel</source>
        <translation>Diesel</translation>
    </message>
    <message>
        <source>Has had its first turn</source>
        <translation>War schon am Zug</translation>
    </message>
    <message>
        <source>In the pool</source>
        <translation>Im Pool</translation>
    </message>
    <message>
        <source>In the treasury</source>
        <translation>Im Eigenbestand</translation>
    </message>
    <message>
        <source>Is on the market</source>
        <translation>Ist an der Börse</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>Werke</translation>
    </message>
    <message>
        <source>President</source>
        <translation>Direktor</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Kurs</translation>
    </message>
    <message>
        <source>Shares in all</source>
        <translation>Aktien insgesamt</translation>
    </message>
    <message>
        <source>Shares of {player}</source>
        <translation>Aktien von {player}</translation>
    </message>
    <message>
        <source>Treasury</source>
        <translation>Kasse</translation>
    </message>
</context>
<context>
    <name>Comparison</name>
    <message>
        <source>After {count} moves of each line</source>
        <translation>Nach {count} Zügen jeder Variante</translation>
    </message>
    <message>
        <source>At the end of each line</source>
        <translation>Am Ende jeder Variante</translation>
    </message>
    <message>
        <source>At the start of: {round}</source>
        <translation>Zu Beginn von: {round}</translation>
    </message>
    <message>
        <source>Chance to win</source>
        <translation>Siegchance</translation>
    </message>
    <message>
        <source>Compare two lines</source>
        <translation>Zwei Varianten vergleichen</translation>
    </message>
    <message>
        <source>Final lead</source>
        <translation>Vorsprung am Ende</translation>
    </message>
    <message>
        <source>Hexes that differ are outlined: {hexes}.</source>
        <translation>Abweichende Felder sind umrandet: {hexes}.</translation>
    </message>
    <message>
        <source>It is too close to tell for {players}.</source>
        <translation>Kein klarer Unterschied für {players}.</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Left line</source>
        <translation>Linke Variante</translation>
    </message>
    <message>
        <source>Moment</source>
        <translation>Zeitpunkt</translation>
    </message>
    <message>
        <source>Net worth</source>
        <translation>Vermögen</translation>
    </message>
    <message>
        <source>Play them out further</source>
        <translation>Weiter durchspielen</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Playouts: {count}</source>
        <translation>{count}-mal durchgespielt</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Right less left</source>
        <translation>Rechts minus links</translation>
    </message>
    <message>
        <source>Right line</source>
        <translation>Rechte Variante</translation>
    </message>
    <message>
        <source>The boards are alike.</source>
        <translation>Die Spielpläne sind gleich.</translation>
    </message>
    <message>
        <source>The left line is better for {players}.</source>
        <translation>Die linke Variante ist besser für {players}.</translation>
    </message>
    <message>
        <source>The right line is better for {players}.</source>
        <translation>Die rechte Variante ist besser für {players}.</translation>
    </message>
</context>
<context>
    <name>ConcessionDialog</name>
    <message>
        <source>Also on offer: {companies}.</source>
        <translation>Außerdem im Angebot: {companies}.</translation>
    </message>
    <message>
        <source>Bid {price}</source>
        <translation>{price} bieten</translation>
    </message>
    <message>
        <source>Drop out</source>
        <translation>Aussteigen</translation>
    </message>
    <message>
        <source>If this bid wins, it leaves you {cash}.</source>
        <translation>Erhält dieses Gebot den Zuschlag, bleiben dir {cash}.</translation>
    </message>
    <message>
        <source>Option on {company}</source>
        <translation>Option auf die {company}</translation>
    </message>
    <message>
        <source>Taking it over costs {price} more, for {shares}.</source>
        <translation>Die Übernahme kostet weitere {price} für {shares}.</translation>
    </message>
    <message>
        <source>That floats it alone at up to {price}.</source>
        <translation>Damit bringst du sie bis zum Startkurs {price} allein in Betrieb.</translation>
    </message>
    <message>
        <source>That is too little to float it alone.</source>
        <translation>Das reicht nicht, um sie allein in Betrieb zu bringen.</translation>
    </message>
</context>
<context>
    <name>ConsentDialog</name>
    <message>
        <source>If you agree</source>
        <translation>Wenn du zustimmst</translation>
    </message>
    <message>
        <source>The printed price of a {piece} is {price}.</source>
        <translation>Aufgedruckter Preis ({piece}): {price}.</translation>
    </message>
    <message>
        <source>{player} has {cash}.</source>
        <translation>{player} hat {cash}.</translation>
    </message>
    <message>
        <source>{player} proposes for {operator}:</source>
        <translation>{player} ({operator}) schlägt vor:</translation>
    </message>
    <message>
        <source>{player} proposes:</source>
        <translation>{player} schlägt vor:</translation>
    </message>
</context>
<context>
    <name>Deals</name>
    <message>
        <source>Afterwards</source>
        <translation>Danach</translation>
    </message>
    <message>
        <source>Profit</source>
        <translation>Gewinn</translation>
    </message>
    <message>
        <source>Treasury</source>
        <translation>Kasse</translation>
    </message>
</context>
<context>
    <name>Detail</name>
    <message>
        <source>Best: {amount}</source>
        <translation>Bestenfalls: {amount}</translation>
    </message>
    <message>
        <source>Both amounts are exact, before maintenance and without QLB&apos;s local train.</source>
        <translation>Beide Beträge sind exakt, vor der Wartung und ohne den Ortsverkehr der QLB.</translation>
    </message>
    <message>
        <source>Choose a decision to see it beside the better one.</source>
        <translation>Wähle eine Entscheidung, um sie neben der besseren zu sehen.</translation>
    </message>
    <message>
        <source>Go to this move</source>
        <translation>Zu diesem Zug</translation>
    </message>
    <message>
        <source>Play it out</source>
        <translation>Durchspielen</translation>
    </message>
    <message>
        <source>Played: {amount}</source>
        <translation>Gespielt: {amount}</translation>
    </message>
    <message>
        <source>Stop playing it out</source>
        <translation>Durchspielen anhalten</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Noch einmal versuchen</translation>
    </message>
</context>
<context>
    <name>Details</name>
    <message>
        <source>A Vor-Harz mine</source>
        <translation>Ein Vorharz-Werk</translation>
    </message>
    <message>
        <source>Active marker of {railway}</source>
        <translation>Aktiver Bahnhofsmarker der {railway}</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Stillgelegt</translation>
    </message>
    <message>
        <source>Connected; earns {amount}</source>
        <translation>Angeschlossen; bringt {amount}</translation>
    </message>
    <message>
        <source>Face value {value}; a train earns {multiplier} times its size</source>
        <translation>Nennwert {value}; einer Lok bringt es {multiplier} mal ihre Größe</translation>
    </message>
    <message>
        <source>Factory: {bonus}</source>
        <translation>Fabrik: {bonus}</translation>
    </message>
    <message>
        <source>From yellow to grey: {values}</source>
        <translation>Von Gelb bis Grau: {values}</translation>
    </message>
    <message>
        <source>Home of {railways}</source>
        <translation>Heimatbahnhof der {railways}</translation>
    </message>
    <message>
        <source>Inactive marker of {railway}</source>
        <translation>Inaktiver Bahnhofsmarker der {railway}</translation>
    </message>
    <message>
        <source>Not connected; earns {amount}</source>
        <translation>Nicht angeschlossen; bringt {amount}</translation>
    </message>
    <message>
        <source>On the concession route of {railway}</source>
        <translation>Auf der Konzessionsstrecke der {railway}</translation>
    </message>
    <message>
        <source>Open for building from phase {phase}</source>
        <translation>Bebaubar ab Phase {phase}</translation>
    </message>
    <message>
        <source>Owner: {owner}</source>
        <translation>Besitzer: {owner}</translation>
    </message>
    <message>
        <source>Terrain: {cost}</source>
        <translation>Gelände: {cost}</translation>
    </message>
    <message>
        <source>Tile {tile}</source>
        <translation>Gleisteil {tile}</translation>
    </message>
    <message>
        <source>Tile {tile} is reserved for it</source>
        <translation>Gleisteil {tile} ist dafür reserviert</translation>
    </message>
    <message>
        <source>Town: {value}</source>
        <translation>Stadt: {value}</translation>
    </message>
    <message>
        <source>Village: {value}</source>
        <translation>Dorf: {value}</translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>If you choose “{action}”: {effects}</source>
        <translation>Wenn du „{action}“ wählst: {effects}</translation>
    </message>
</context>
<context>
    <name>Dock</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Float or dock</source>
        <translation>Lösen oder andocken</translation>
    </message>
</context>
<context>
    <name>DutchDialog</name>
    <message>
        <source>Click a card to buy it. The prices include a premium of {premium}.</source>
        <translation>Ein Klick kauft die Karte. Die Preise enthalten {premium} Aufpreis.</translation>
    </message>
</context>
<context>
    <name>Edit</name>
    <message>
        <source>Edit: {change}</source>
        <translation>Eingriff: {change}</translation>
    </message>
    <message>
        <source>It is phase {phase}; cards of its size left: {cards_left}.</source>
        <translation>Es läuft Phase {phase}; übrige Karten ihrer Größe: {cards_left}.</translation>
    </message>
    <message>
        <source>Nobody holds the concession or option of {company}.</source>
        <translation>Niemand hält die Konzession oder Option für die {company}.</translation>
    </message>
    <message>
        <source>Operating round {number}</source>
        <translation>Betriebsrunde {number}</translation>
    </message>
    <message>
        <source>Phase {phase} has just started.</source>
        <translation>Phase {phase} hat gerade begonnen.</translation>
    </message>
    <message>
        <source>Play goes on with turn {turn} · {round}.</source>
        <translation>Es geht weiter mit Durchgang {turn} · {round}.</translation>
    </message>
    <message>
        <source>The equipment of {company} is: {pieces}.</source>
        <translation>Ausrüstung der {company}: {pieces}.</translation>
    </message>
    <message>
        <source>The equipment of {mine} is: {pieces}.</source>
        <translation>Ausrüstung von {mine}: {pieces}.</translation>
    </message>
    <message>
        <source>The game ends with turn {turn} at the latest.</source>
        <translation>Die Partie endet spätestens mit Durchgang {turn}.</translation>
    </message>
    <message>
        <source>The marker of {company} on {hex} is taken away.</source>
        <translation>Der Bahnhofsmarker der {company} auf {hex} wird entfernt.</translation>
    </message>
    <message>
        <source>The player order is {order}.</source>
        <translation>Die Spielerreihenfolge ist {order}.</translation>
    </message>
    <message>
        <source>The price of {company} is {price}.</source>
        <translation>Der Aktienkurs der {company} ist {price}.</translation>
    </message>
    <message>
        <source>The shares of {company} are: {holders}.</source>
        <translation>Die Aktien der {company} verteilen sich so: {holders}.</translation>
    </message>
    <message>
        <source>The tile on {hex} is taken away.</source>
        <translation>Das Gleisteil auf {hex} wird entfernt.</translation>
    </message>
    <message>
        <source>Tile {tile} lies on {hex}.</source>
        <translation>Gleisteil {tile} liegt auf {hex}.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>pool {count}</source>
        <translation>Pool {count}</translation>
    </message>
    <message>
        <source>treasury {count}</source>
        <translation>Eigenbestand {count}</translation>
    </message>
    <message>
        <source>{company} comes to the market at {price}.</source>
        <translation>{company} geht zum Kurs von {price} an die Börse.</translation>
    </message>
    <message>
        <source>{company} has an active marker on {hex}.</source>
        <translation>{company} hat einen aktiven Bahnhofsmarker auf {hex}.</translation>
    </message>
    <message>
        <source>{company} has an inactive marker on {hex}.</source>
        <translation>{company} hat einen inaktiven Bahnhofsmarker auf {hex}.</translation>
    </message>
    <message>
        <source>{company} has had its first turn.</source>
        <translation>{company} war schon am Zug.</translation>
    </message>
    <message>
        <source>{company} has not had a turn yet.</source>
        <translation>{company} war noch nicht am Zug.</translation>
    </message>
    <message>
        <source>{company} leaves the market, with all that it has.</source>
        <translation>{company} verlässt die Börse mit allem Besitz.</translation>
    </message>
    <message>
        <source>{mine} belongs to the bank.</source>
        <translation>{mine} gehört der Bank.</translation>
    </message>
    <message>
        <source>{mine} belongs to {owner}.</source>
        <translation>{mine} hat nun den Besitzer {owner}.</translation>
    </message>
    <message>
        <source>{operator} has {cash}.</source>
        <translation>{operator} hat {cash}.</translation>
    </message>
    <message>
        <source>{operator} is to {step}.</source>
        <translation>{operator} ist am Zug: {step}.</translation>
    </message>
    <message>
        <source>{operator} starts its turn.</source>
        <translation>{operator} beginnt den Zug.</translation>
    </message>
    <message>
        <source>{player} has {cash}.</source>
        <translation>{player} hat {cash}.</translation>
    </message>
    <message>
        <source>{player} holds the concession or option of {company}.</source>
        <translation>{player} hält die Konzession oder Option für die {company}.</translation>
    </message>
    <message>
        <source>{player} is to act.</source>
        <translation>{player} ist am Zug.</translation>
    </message>
</context>
<context>
    <name>Editor</name>
    <message>
        <source>Edit Position</source>
        <translation>Stellung bearbeiten</translation>
    </message>
    <message>
        <source>Next: {task}.</source>
        <translation>Danach: {task}.</translation>
    </message>
    <message>
        <source>Nobody would have a choice, and the game would end.</source>
        <translation>Niemand hätte eine Wahl, und die Partie würde enden.</translation>
    </message>
    <message>
        <source>With nothing to decide, play goes on by itself to {round}.</source>
        <translation>Da nichts zu entscheiden ist, geht es von selbst weiter bis: {round}.</translation>
    </message>
</context>
<context>
    <name>EditorPanel</name>
    <message>
        <source>Apply</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Companies</source>
        <translation>Gesellschaften</translation>
    </message>
    <message>
        <source>Each edit is a move: it is logged and saved, and can be undone.</source>
        <translation>Jeder Eingriff ist ein Zug: Er wird protokolliert und gespeichert und lässt sich zurücknehmen.</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Spielplan</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>Werke</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>What the edit would do</source>
        <translation>Was der Eingriff bewirken würde</translation>
    </message>
    <message>
        <source>What to edit</source>
        <translation>Was bearbeitet wird</translation>
    </message>
</context>
<context>
    <name>Ending</name>
    <message>
        <source>A new game with the same seats and rules</source>
        <translation>Eine neue Partie mit denselben Spielern und Regeln</translation>
    </message>
    <message>
        <source>Keep the game in a file</source>
        <translation>Die Partie in einer Datei aufheben</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Auswertung</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>See where the game was won and lost</source>
        <translation>Sehen, wo die Partie gewonnen und verloren wurde</translation>
    </message>
</context>
<context>
    <name>EquipmentOffers</name>
    <message>
        <source>A switcher earns a railway nothing.</source>
        <translation>Eine Werkslok bringt einer Bahn nichts ein.</translation>
    </message>
    <message>
        <source>Buy from the bank</source>
        <translation>Von der Bank kaufen</translation>
    </message>
    <message>
        <source>Buy used</source>
        <translation>Gebraucht kaufen</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>Rest</translation>
    </message>
    <message>
        <source>Per round</source>
        <translation>Je Runde</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Preis</translation>
    </message>
    <message>
        <source>Replace with a {piece}</source>
        <translation>Durch {piece} ersetzen</translation>
    </message>
    <message>
        <source>Saves</source>
        <translation>Spart</translation>
    </message>
    <message>
        <source>Scrap</source>
        <translation>Verschrotten</translation>
    </message>
    <message>
        <source>Scrap the {piece}</source>
        <translation>{piece} verschrotten</translation>
    </message>
    <message>
        <source>{piece} ({count} left)</source>
        <translation>{piece} (noch {count})</translation>
    </message>
    <message>
        <source>{piece} for</source>
        <translation>{piece} für</translation>
    </message>
</context>
<context>
    <name>Event</name>
    <message>
        <source>A tile {tile} is reserved on {hex} for the route of {company}.</source>
        <translation>Ein Gleisteil {tile} wird auf {hex} für die Strecke der {company} reserviert.</translation>
    </message>
    <message>
        <source>Mines {mines} are unsold and close.</source>
        <translation>Die Werke {mines} bleiben unverkauft und werden stillgelegt.</translation>
    </message>
    <message>
        <source>Phase {phase} starts.</source>
        <translation>Phase {phase} beginnt.</translation>
    </message>
    <message>
        <source>The bank gives {amount} to {company}.</source>
        <translation>Die Bank gibt der {company} {amount}.</translation>
    </message>
    <message>
        <source>The bank refunds {amount} to {player}.</source>
        <translation>Die Bank erstattet {amount} an {player}.</translation>
    </message>
    <message>
        <source>The concession of {company} is fulfilled.</source>
        <translation>Die Konzession der {company} ist erfüllt.</translation>
    </message>
    <message>
        <source>The concession of {company} now comes in phase {phase}.</source>
        <translation>Die Konzession der {company} kommt nun in Phase {phase}.</translation>
    </message>
    <message>
        <source>The concession route of {company} is complete.</source>
        <translation>Die Konzessionsstrecke der {company} ist fertig.</translation>
    </message>
    <message>
        <source>The game ends with turn {turn} at the latest.</source>
        <translation>Die Partie endet spätestens mit Durchgang {turn}.</translation>
    </message>
    <message>
        <source>The player order is {order}.</source>
        <translation>Die Spielerreihenfolge ist {order}.</translation>
    </message>
    <message>
        <source>The premium is now {premium}.</source>
        <translation>Der Aufpreis beträgt jetzt {premium}.</translation>
    </message>
    <message>
        <source>The proposal is withdrawn: {proposal}.</source>
        <translation>Der Vorschlag wird zurückgezogen: {proposal}.</translation>
    </message>
    <message>
        <source>all to the bank</source>
        <translation>alles an die Bank</translation>
    </message>
    <message>
        <source>{company} buys the inactive marker of {seller} on {stop} for {price}.</source>
        <translation>{company} kauft für {price} den inaktiven Bahnhofsmarker der {seller} auf {stop}.</translation>
    </message>
    <message>
        <source>{company} buys {mine} from the bank for {price}.</source>
        <translation>{company} kauft {mine} für {price} von der Bank.</translation>
    </message>
    <message>
        <source>{company} buys {mine} from {player} for {price}.</source>
        <translation>{company} kauft {mine} für {price} von {player}.</translation>
    </message>
    <message>
        <source>{company} falls from {old_price} to {price}.</source>
        <translation>{company} fällt von {old_price} auf {price}.</translation>
    </message>
    <message>
        <source>{company} floats with {cash}.</source>
        <translation>{company} geht mit {cash} in Betrieb.</translation>
    </message>
    <message>
        <source>{company} grows to {count} shares.</source>
        <translation>{company} stockt auf {count} Aktien auf.</translation>
    </message>
    <message>
        <source>{company} is in receivership.</source>
        <translation>{company} steht unter Zwangsverwaltung.</translation>
    </message>
    <message>
        <source>{company} is insolvent. Its holders lose their shares.</source>
        <translation>{company} ist insolvent. Die Aktionäre verlieren ihre Aktien.</translation>
    </message>
    <message>
        <source>{company} pays back {amount} for its finished concession route.</source>
        <translation>{company} zahlt {amount} für die fertige Konzessionsstrecke zurück.</translation>
    </message>
    <message>
        <source>{company} places a marker on {stop} for {price}.</source>
        <translation>{company} setzt für {price} einen Bahnhofsmarker auf {stop}.</translation>
    </message>
    <message>
        <source>{company} rises from {old_price} to {price}.</source>
        <translation>{company} steigt von {old_price} auf {price}.</translation>
    </message>
    <message>
        <source>{company} runs its routes for {amount}.</source>
        <translation>{company} fährt {amount} ein.</translation>
    </message>
    <message>
        <source>{company} sells {shares} to the pool for {amount}.</source>
        <translation>{company} verkauft {shares} für {amount} in den Pool.</translation>
    </message>
    <message>
        <source>{company} swaps the switchers of {mines}.</source>
        <translation>{company} tauscht Werksloks: {mines}.</translation>
    </message>
    <message>
        <source>{company} turns active on {stops}.</source>
        <translation>{company} hat nun aktive Marker auf {stops}.</translation>
    </message>
    <message>
        <source>{company} turns inactive on {stops}.</source>
        <translation>{company} hat nun inaktive Marker auf {stops}.</translation>
    </message>
    <message>
        <source>{mine} closes, and {player} gets its {amount}.</source>
        <translation>{mine} wird stillgelegt, und {player} erhält {amount} aus der Kasse.</translation>
    </message>
    <message>
        <source>{mine} is connected to the state railway.</source>
        <translation>{mine} ist an die Staatsbahn angeschlossen.</translation>
    </message>
    <message>
        <source>{mine} is no longer connected.</source>
        <translation>{mine} ist nicht mehr angeschlossen.</translation>
    </message>
    <message>
        <source>{mine} is unsold and closes.</source>
        <translation>{mine} bleibt unverkauft und wird stillgelegt.</translation>
    </message>
    <message>
        <source>{operator} buys a {piece} for {price}.</source>
        <translation>{operator} kauft {piece} für {price}.</translation>
    </message>
    <message>
        <source>{operator} buys a {piece} for {price}: {mines}.</source>
        <translation>{operator} kauft für {price} eine {piece}: {mines}.</translation>
    </message>
    <message>
        <source>{operator} buys a {piece} from {seller} for {price}.</source>
        <translation>{operator} kauft {piece} für {price} (Verkäufer: {seller}).</translation>
    </message>
    <message>
        <source>{operator} buys a {piece} from {seller} for {price}: {mines}.</source>
        <translation>{operator} kauft für {price} eine {piece} (Verkäufer: {seller}): {mines}.</translation>
    </message>
    <message>
        <source>{operator} earns {amount}, less {maintenance} maintenance.</source>
        <translation>{operator} nimmt {amount} ein, abzüglich {maintenance} Wartung.</translation>
    </message>
    <message>
        <source>{operator} earns {amount}.</source>
        <translation>{operator} nimmt {amount} ein.</translation>
    </message>
    <message>
        <source>{operator} keeps all {kept}.</source>
        <translation>{operator} behält die ganzen {kept} ein.</translation>
    </message>
    <message>
        <source>{operator} keeps {kept} and pays out half: {receivers}.</source>
        <translation>{operator} behält {kept} ein und schüttet die Hälfte aus: {receivers}.</translation>
    </message>
    <message>
        <source>{operator} lays tile {tile} on {hex} for {cost}.</source>
        <translation>{operator} legt Gleisteil {tile} für {cost} auf {hex}.</translation>
    </message>
    <message>
        <source>{operator} lays tile {tile} on {hex}.</source>
        <translation>{operator} legt Gleisteil {tile} auf {hex}.</translation>
    </message>
    <message>
        <source>{operator} pays a loss of {amount}.</source>
        <translation>{operator} trägt einen Verlust von {amount}.</translation>
    </message>
    <message>
        <source>{operator} pays out all {paid}: {receivers}.</source>
        <translation>{operator} schüttet die ganzen {paid} aus: {receivers}.</translation>
    </message>
    <message>
        <source>{operator} pays {amount} maintenance for the sale.</source>
        <translation>{operator} zahlt beim Verkauf {amount} Wartung.</translation>
    </message>
    <message>
        <source>{operator} pays {amount} of its loss and is {shortfall} short.</source>
        <translation>{operator} zahlt {amount} des Verlusts; es fehlen {shortfall}.</translation>
    </message>
    <message>
        <source>{operator} scraps a {piece}.</source>
        <translation>{operator} verschrottet eine {piece}.</translation>
    </message>
    <message>
        <source>{operator} scraps the {piece} of {mine}.</source>
        <translation>{operator} verschrottet die {piece} von {mine}.</translation>
    </message>
    <message>
        <source>{operator} takes a {piece} from the bank.</source>
        <translation>{operator} übernimmt {piece} von der Bank.</translation>
    </message>
    <message>
        <source>{player} agrees.</source>
        <translation>{player} stimmt zu.</translation>
    </message>
    <message>
        <source>{player} becomes president of {company}.</source>
        <translation>{player} wird Direktor der {company}.</translation>
    </message>
    <message>
        <source>{player} bids a premium of {price}.</source>
        <translation>{player} bietet einen Aufpreis von {price}.</translation>
    </message>
    <message>
        <source>{player} bids {price} for {company}.</source>
        <translation>{player} bietet {price} für die {company}.</translation>
    </message>
    <message>
        <source>{player} buys the concession of {item} for {price}.</source>
        <translation>{player} kauft die Konzession der {item} für {price}.</translation>
    </message>
    <message>
        <source>{player} buys {item} for {price}.</source>
        <translation>{player} kauft {item} für {price}.</translation>
    </message>
    <message>
        <source>{player} buys {shares} of {company} from its treasury for {amount}.</source>
        <translation>{player} kauft {shares} der {company} aus dem Eigenbestand für {amount}.</translation>
    </message>
    <message>
        <source>{player} buys {shares} of {company} from the pool for {amount}.</source>
        <translation>{player} kauft {shares} der {company} aus dem Pool für {amount}.</translation>
    </message>
    <message>
        <source>{player} declines.</source>
        <translation>{player} lehnt ab.</translation>
    </message>
    <message>
        <source>{player} forms {company} at {price} from {mines}.</source>
        <translation>{player} bildet die {company} zum Kurs von {price} aus {mines}.</translation>
    </message>
    <message>
        <source>{player} founds {company} at {price}.</source>
        <translation>{player} gründet die {company} zum Kurs von {price}.</translation>
    </message>
    <message>
        <source>{player} has no choice and passes.</source>
        <translation>{player} hat keine Wahl und passt.</translation>
    </message>
    <message>
        <source>{player} is asked to agree: {proposal}.</source>
        <translation>{player} wird um Zustimmung gebeten: {proposal}.</translation>
    </message>
    <message>
        <source>{player} loses the unused concession of {company}.</source>
        <translation>{player} verliert die ungenutzte Konzession der {company}.</translation>
    </message>
    <message>
        <source>{player} loses the unused option on {company}.</source>
        <translation>{player} verliert die ungenutzte Option auf die {company}.</translation>
    </message>
    <message>
        <source>{player} passes.</source>
        <translation>{player} passt.</translation>
    </message>
    <message>
        <source>{player} sells {shares} of {company} for {amount}.</source>
        <translation>{player} verkauft {shares} der {company} für {amount}.</translation>
    </message>
    <message>
        <source>{player} wins the concession of {company} for {price}.</source>
        <translation>{player} ersteigert die Konzession der {company} für {price}.</translation>
    </message>
    <message>
        <source>{player} wins the option on {company} for {price}.</source>
        <translation>{player} ersteigert die Option auf die {company} für {price}.</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>Export as {count} numbered files</source>
        <translation>Als {count} nummerierte Dateien exportieren</translation>
    </message>
    <message>
        <source>Export as {format}</source>
        <translation>Als {format} exportieren</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>That is the original, which stays as it is. Choose another name.</source>
        <translation>Das ist das Original, und es bleibt unverändert. Wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>{file} cannot be written: {reason}.</source>
        <translation>{file} kann nicht geschrieben werden: {reason}.</translation>
    </message>
    <message>
        <source>{format} files</source>
        <translation>{format}-Dateien</translation>
    </message>
</context>
<context>
    <name>Exports</name>
    <message>
        <source>18xx.games cannot replay this game.</source>
        <translation>18xx.games kann diese Partie nicht nachspielen.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Games for 18xx.games (*.json)</source>
        <translation>Partien für 18xx.games (*.json)</translation>
    </message>
    <message>
        <source>Go back before that move to export the game up to there.</source>
        <translation>Gehe vor diesen Zug zurück, um die Partie bis dorthin zu exportieren.</translation>
    </message>
    <message>
        <source>Tables for spreadsheets (*.csv)</source>
        <translation>Tabellen für die Tabellenkalkulation (*.csv)</translation>
    </message>
    <message>
        <source>Text (*.txt)</source>
        <translation>Text (*.txt)</translation>
    </message>
    <message>
        <source>That is the original, which stays as it is. Choose another name.</source>
        <translation>Das ist das Original, und es bleibt unverändert. Wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>Das Bild ist in der Zwischenablage.</translation>
    </message>
    <message>
        <source>{cause}. Any old file is as it was.</source>
        <translation>{cause}. Eine vorhandene Datei ist unverändert.</translation>
    </message>
    <message>
        <source>{file} cannot be written.</source>
        <translation>{file} kann nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>{file} is written, up to move {number} of {count}.</source>
        <translation>{file} wurde geschrieben, bis Zug {number} von {count}.</translation>
    </message>
    <message>
        <source>{file} is written.</source>
        <translation>{file} wurde geschrieben.</translation>
    </message>
</context>
<context>
    <name>FaceForm</name>
    <message>
        <source>Border</source>
        <translation>Grenze</translation>
    </message>
    <message>
        <source>Circles</source>
        <translation>Kreise</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>East</source>
        <translation>Ost</translation>
    </message>
    <message>
        <source>North-east</source>
        <translation>Nordost</translation>
    </message>
    <message>
        <source>North-west</source>
        <translation>Nordwest</translation>
    </message>
    <message>
        <source>South-east</source>
        <translation>Südost</translation>
    </message>
    <message>
        <source>South-west</source>
        <translation>Südwest</translation>
    </message>
    <message>
        <source>Stops</source>
        <translation>Halte</translation>
    </message>
    <message>
        <source>West</source>
        <translation>West</translation>
    </message>
    <message>
        <source>a dot</source>
        <translation>ein Punkt</translation>
    </message>
    <message>
        <source>a town</source>
        <translation>eine Stadt</translation>
    </message>
    <message>
        <source>a village</source>
        <translation>ein Dorf</translation>
    </message>
    <message>
        <source>end of track A</source>
        <translation>Ende von Gleis A</translation>
    </message>
    <message>
        <source>end of track B</source>
        <translation>Ende von Gleis B</translation>
    </message>
    <message>
        <source>no track</source>
        <translation>kein Gleis</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keiner</translation>
    </message>
    <message>
        <source>state railway</source>
        <translation>Staatsbahn</translation>
    </message>
    <message>
        <source>to stop 2</source>
        <translation>zu Halt 2</translation>
    </message>
    <message>
        <source>to the stop</source>
        <translation>zum Halt</translation>
    </message>
    <message>
        <source>two villages</source>
        <translation>zwei Dörfer</translation>
    </message>
</context>
<context>
    <name>Facts</name>
    <message>
        <source>Mine</source>
        <translation>Werk</translation>
    </message>
    <message>
        <source>Only its owner may form {company} in turn 1, which earns {bonus} more than its mines.</source>
        <translation>Nur wer es besitzt, darf in Durchgang 1 die {company} bilden, die {bonus} mehr einnimmt als ihre Werke.</translation>
    </message>
    <message>
        <source>Per round</source>
        <translation>Je Runde</translation>
    </message>
    <message>
        <source>Treasury</source>
        <translation>Kasse</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>may form {company} in turn 1, which earns {bonus} more</source>
        <translation>darf die {company} in Durchgang 1 bilden: +{bonus}</translation>
    </message>
    <message>
        <source>not connected; if it were, {gain}</source>
        <translation>ohne Anschluss; mit ihm {gain}</translation>
    </message>
    <message>
        <source>scraps its {piece}</source>
        <translation>verschrottet seine {piece}</translation>
    </message>
    <message>
        <source>tile on {hex}: {effects}</source>
        <translation>Gleisteil auf {hex}: {effects}</translation>
    </message>
    <message>
        <source>{amount} here, the rest by moving switchers</source>
        <translation>hier {amount}, der Rest durch Umsetzen</translation>
    </message>
    <message>
        <source>{amount} refunded</source>
        <translation>{amount} zurück</translation>
    </message>
    <message>
        <source>{name}, at home in {places}.</source>
        <translation>{name}, beheimatet in {places}.</translation>
    </message>
    <message>
        <source>{railway} comes a phase early</source>
        <translation>{railway} eine Phase früher</translation>
    </message>
</context>
<context>
    <name>Figure</name>
    <message>
        <source>Diesel, price</source>
        <translation>Dieseltriebwagen, Preis</translation>
    </message>
    <message>
        <source>Diesel, revenue per hex</source>
        <translation>Dieseltriebwagen, Einnahmen je Feld</translation>
    </message>
    <message>
        <source>Diesels, count</source>
        <translation>Dieseltriebwagen, Anzahl</translation>
    </message>
    <message>
        <source>MHE, revenue per size of its train</source>
        <translation>MHE, Einnahmen je Größe ihrer Lok</translation>
    </message>
    <message>
        <source>MHE, starting price</source>
        <translation>MHE, Startkurs</translation>
    </message>
    <message>
        <source>Market, share price on space {number}</source>
        <translation>Kurstafel, Aktienkurs auf Feld {number}</translation>
    </message>
    <message>
        <source>Mine {mine} {name}, face value</source>
        <translation>Werk {mine} {name}, Nennwert</translation>
    </message>
    <message>
        <source>Mine {mine} {name}, multiplier for trains</source>
        <translation>Werk {mine} {name}, Faktor für Loks</translation>
    </message>
    <message>
        <source>Mine {mine} {name}, with a {size}-machine</source>
        <translation>Werk {mine} {name}, mit {size}er-Maschine</translation>
    </message>
    <message>
        <source>Mine {mine} {name}, with a {size}-switcher</source>
        <translation>Werk {mine} {name}, mit {size}er-Werkslok</translation>
    </message>
    <message>
        <source>Operating rounds in phase {phase}</source>
        <translation>Betriebsrunden in Phase {phase}</translation>
    </message>
    <message>
        <source>Price of a concession</source>
        <translation>Preis einer Konzession</translation>
    </message>
    <message>
        <source>Price of an inactive station marker</source>
        <translation>Preis eines inaktiven Bahnhofsmarkers</translation>
    </message>
    <message>
        <source>Price of placing a station marker</source>
        <translation>Preis für das Setzen eines Bahnhofsmarkers</translation>
    </message>
    <message>
        <source>Railways&apos; starting price no. {number}</source>
        <translation>Startkurs Nr. {number} der Bahnen</translation>
    </message>
    <message>
        <source>Revenue of a stop without own marker</source>
        <translation>Einnahmen eines Halts ohne eigenen Marker</translation>
    </message>
    <message>
        <source>Starting cash with {players} players</source>
        <translation>Startkapital bei {players} Spielern</translation>
    </message>
    <message>
        <source>Step of bids and of the premium</source>
        <translation>Schrittweite der Gebote und des Aufpreises</translation>
    </message>
    <message>
        <source>Tile {tile}, count</source>
        <translation>Gleisteil {tile}, Anzahl</translation>
    </message>
    <message>
        <source>Tile {tile}, revenue</source>
        <translation>Gleisteil {tile}, Einnahmen</translation>
    </message>
    <message>
        <source>Train and machine cards of size {size}, count</source>
        <translation>Lok- und Maschinenkarten der Größe {size}, Anzahl</translation>
    </message>
    <message>
        <source>{company}, bonus on its earnings</source>
        <translation>{company}, Bonus auf die Einnahmen</translation>
    </message>
    <message>
        <source>{company}, room for mines with {shares} shares</source>
        <translation>{company}, Platz für Werke bei {shares} Aktien</translation>
    </message>
    <message>
        <source>{company}, station markers with {shares} shares</source>
        <translation>{company}, Bahnhofsmarker bei {shares} Aktien</translation>
    </message>
    <message>
        <source>{hex}, factory bonus</source>
        <translation>{hex}, Fabrikbonus</translation>
    </message>
    <message>
        <source>{hex}, revenue</source>
        <translation>{hex}, Einnahmen</translation>
    </message>
    <message>
        <source>{hex}, revenue in {colour} phases</source>
        <translation>{hex}, Einnahmen in Phasen der Farbe {colour}</translation>
    </message>
    <message>
        <source>{hex}, terrain cost</source>
        <translation>{hex}, Geländekosten</translation>
    </message>
    <message>
        <source>{size}-machine, maintenance in phase {phase}</source>
        <translation>{size}er-Maschine, Wartung in Phase {phase}</translation>
    </message>
    <message>
        <source>{size}-machine, price</source>
        <translation>{size}er-Maschine, Preis</translation>
    </message>
    <message>
        <source>{size}-switcher, maintenance in phase {phase}</source>
        <translation>{size}er-Werkslok, Wartung in Phase {phase}</translation>
    </message>
    <message>
        <source>{size}-switcher, price</source>
        <translation>{size}er-Werkslok, Preis</translation>
    </message>
    <message>
        <source>{size}-train, maintenance in phase {phase}</source>
        <translation>{size}er-Lok, Wartung in Phase {phase}</translation>
    </message>
    <message>
        <source>{size}-train, price</source>
        <translation>{size}er-Lok, Preis</translation>
    </message>
</context>
<context>
    <name>FigureTable</name>
    <message>
        <source>Figure</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Figures of the components</source>
        <translation>Werte des Spielmaterials</translation>
    </message>
    <message>
        <source>House rule</source>
        <translation>Hausregel</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Printed</source>
        <translation>Aufgedruckt</translation>
    </message>
    <message>
        <source>{figure}. Printed: {value}</source>
        <translation>{figure}. Aufgedruckt: {value}</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Continue from the autosave</source>
        <translation>Mit der Sicherung fortfahren</translation>
    </message>
    <message>
        <source>Games (*.harz *.json *.gz);;All files (*)</source>
        <translation>Partien (*.harz *.json *.gz);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Harz Desktop games (*.harz *.gz)</source>
        <translation>Partien von Harz Desktop (*.harz *.gz)</translation>
    </message>
    <message>
        <source>It may hold moves that this game lacks.</source>
        <translation>Sie enthält vielleicht Züge, die dieser Partie fehlen.</translation>
    </message>
    <message>
        <source>Notes on moves are kept, but not text between the data.</source>
        <translation>Notizen zu Zügen bleiben erhalten, Text zwischen den Daten aber nicht.</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Partie öffnen</translation>
    </message>
    <message>
        <source>Open the file</source>
        <translation>Datei öffnen</translation>
    </message>
    <message>
        <source>Open the game up to there</source>
        <translation>Partie bis dorthin öffnen</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Partie speichern</translation>
    </message>
    <message>
        <source>Save under another name</source>
        <translation>Unter neuem Namen speichern</translation>
    </message>
    <message>
        <source>Step through the game with Left and Right, or click the timeline above the board. Make a move anywhere to try a line of your own.</source>
        <translation>Blättere mit den Pfeiltasten Links und Rechts durch die Partie oder klicke auf die Zeitleiste über dem Spielplan. Mache irgendwo einen Zug, um eine eigene Variante zu probieren.</translation>
    </message>
    <message>
        <source>That is the original, which stays as it is. Choose another name.</source>
        <translation>Das ist das Original, und es bleibt unverändert. Wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>The autosave is at move {count}.</source>
        <translation>Die automatische Sicherung steht bei Zug {count}.</translation>
    </message>
    <message>
        <source>The game cannot be saved as {file}.</source>
        <translation>Die Partie kann nicht als {file} gespeichert werden.</translation>
    </message>
    <message>
        <source>The moves are now numbered as in {file}: move {old} has become {new}.</source>
        <translation>Die Züge sind jetzt wie in {file} nummeriert: Aus Zug {old} ist Zug {new} geworden.</translation>
    </message>
    <message>
        <source>The text in the clipboard cannot be opened.</source>
        <translation>Der Text in der Zwischenablage kann nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>This game cannot be continued.</source>
        <translation>Diese Partie kann nicht fortgesetzt werden.</translation>
    </message>
    <message>
        <source>You can open the game up to there. The original stays as it is.</source>
        <translation>Du kannst die Partie bis dorthin öffnen. Das Original bleibt unverändert.</translation>
    </message>
    <message>
        <source>{cause}. The game and any old file are as they were.</source>
        <translation>{cause}. Die Partie und eine vorhandene Datei sind unverändert.</translation>
    </message>
    <message>
        <source>{file} cannot be opened.</source>
        <translation>{file} kann nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>{file} has been changed in the meantime.</source>
        <translation>{file} wurde inzwischen geändert.</translation>
    </message>
    <message>
        <source>{file} holds comments that saving does not keep.</source>
        <translation>{file} enthält Kommentare, die beim Speichern verloren gehen.</translation>
    </message>
    <message>
        <source>{file} was played on without saving.</source>
        <translation>{file} wurde weitergespielt, ohne zu speichern.</translation>
    </message>
    <message>
        <source>{first} This is the first of {count} warnings; the log has the rest.</source>
        <translation>{first} Dies ist die erste von {count} Warnungen; die übrigen stehen im Protokoll.</translation>
    </message>
</context>
<context>
    <name>Findings</name>
    <message>
        <source>({low} to {high})</source>
        <translation>({low} bis {high})</translation>
    </message>
    <message>
        <source>A finding is a difference that chance hardly explains, even among all {count} that were tested (Bonferroni, 5%). Brackets and whiskers give each figure&apos;s own 95% interval. To find {points} points more in a rate of wins takes about {games} games. The figures tell how these computer players fare; people may do otherwise.</source>
        <translation>Ein Befund ist ein Unterschied, den der Zufall auch unter allen {count} Vergleichen kaum erklärt (Bonferroni, 5 %). Klammern und Striche geben das 95-%-Intervall der einzelnen Zahl an. Um {points} Punkte mehr in einer Siegquote zu finden, braucht es etwa {games} Partien. Die Zahlen gelten für diese Computerspieler; bei Menschen kann es anders sein.</translation>
    </message>
    <message>
        <source>Does the player order matter?</source>
        <translation>Kommt es auf die Spielerreihenfolge an?</translation>
    </message>
    <message>
        <source>Does the seat or the level matter?</source>
        <translation>Kommt es auf den Sitz oder die Spielstärke an?</translation>
    </message>
    <message>
        <source>Does winning the premium auction win the game?</source>
        <translation>Gewinnt die Partie, wer die Aufpreisversteigerung gewinnt?</translation>
    </message>
    <message>
        <source>Further findings, listed at the end: {count}.</source>
        <translation>Weitere Befunde, am Ende aufgeführt: {count}.</translation>
    </message>
    <message>
        <source>None was found to be overpriced.</source>
        <translation>Nichts hat sich als zu teuer erwiesen.</translation>
    </message>
    <message>
        <source>Nothing was found.</source>
        <translation>Kein Befund.</translation>
    </message>
    <message>
        <source>Nothing was found: none of these figures differed at all.</source>
        <translation>Kein Befund: Keine dieser Zahlen wich überhaupt ab.</translation>
    </message>
    <message>
        <source>That may be chance. If it is real, about {games} games would show it.</source>
        <translation>Das kann Zufall sein. Ist es echt, würden etwa {games} Partien es zeigen.</translation>
    </message>
    <message>
        <source>That there is a difference follows from the rules.</source>
        <translation>Dass es hier einen Unterschied gibt, folgt aus den Regeln.</translation>
    </message>
    <message>
        <source>The {company} concession</source>
        <translation>Die Konzession der {company}</translation>
    </message>
    <message>
        <source>This came closest:</source>
        <translation>Am nächsten kam dies:</translation>
    </message>
    <message>
        <source>To whom did the change matter?</source>
        <translation>Wen hat die Änderung betroffen?</translation>
    </message>
    <message>
        <source>What did it change in the game?</source>
        <translation>Was hat sie an der Partie geändert?</translation>
    </message>
    <message>
        <source>What did it change on the map?</source>
        <translation>Was hat sie auf dem Spielplan geändert?</translation>
    </message>
    <message>
        <source>Which mines and concessions are overpriced?</source>
        <translation>Welche Werke und Konzessionen sind zu teuer?</translation>
    </message>
    <message>
        <source>a railway</source>
        <translation>eine Bahn</translation>
    </message>
    <message>
        <source>mine {name}</source>
        <translation>Werk {name}</translation>
    </message>
    <message>
        <source>the average player</source>
        <translation>der durchschnittliche Spieler</translation>
    </message>
    <message>
        <source>the final worth that {player} reached</source>
        <translation>das Endvermögen, das {player} erreichte,</translation>
    </message>
    <message>
        <source>the first owner of mine {name}</source>
        <translation>der erste Besitzer von Werk {name}</translation>
    </message>
    <message>
        <source>the first owner of the {name} concession</source>
        <translation>der erste Besitzer der Konzession der {name}</translation>
    </message>
    <message>
        <source>the last share price of {thing}</source>
        <translation>der Endkurs der {thing}</translation>
    </message>
    <message>
        <source>the lead with which {player} ended</source>
        <translation>der Vorsprung, mit dem {player} abschloss,</translation>
    </message>
    <message>
        <source>the level {name}</source>
        <translation>die Spielstärke {name}</translation>
    </message>
    <message>
        <source>the number of MHE&apos;s shares held at the end</source>
        <translation>die Zahl der am Ende gehaltenen MHE-Aktien</translation>
    </message>
    <message>
        <source>the number of changes of the lead</source>
        <translation>die Zahl der Führungswechsel</translation>
    </message>
    <message>
        <source>the number of moves</source>
        <translation>die Zahl der Züge</translation>
    </message>
    <message>
        <source>the number of operating rounds</source>
        <translation>die Zahl der Betriebsrunden</translation>
    </message>
    <message>
        <source>the number of railways that floated</source>
        <translation>die Zahl der Bahnen in Betrieb</translation>
    </message>
    <message>
        <source>the number of turns</source>
        <translation>die Zahl der Durchgänge</translation>
    </message>
    <message>
        <source>the player in place {name} of the order</source>
        <translation>der Spieler auf Startplatz {name}</translation>
    </message>
    <message>
        <source>the price that {thing} fetched</source>
        <translation>der Preis, den {thing} erzielte,</translation>
    </message>
    <message>
        <source>the profit that {thing} brought</source>
        <translation>der Gewinn, den {thing} brachte,</translation>
    </message>
    <message>
        <source>the share of games in which {thing} bought a diesel</source>
        <translation>der Anteil der Partien, in denen {thing} einen Dieseltriebwagen kaufte,</translation>
    </message>
    <message>
        <source>the share of games in which {thing} ended closed</source>
        <translation>der Anteil der Partien, in denen {thing} zuletzt stillgelegt war,</translation>
    </message>
    <message>
        <source>the share of games in which {thing} ended in a company</source>
        <translation>der Anteil der Partien, in denen {thing} zuletzt einer Gesellschaft gehörte,</translation>
    </message>
    <message>
        <source>the share of games in which {thing} floated</source>
        <translation>der Anteil der Partien, in denen die {thing} in Betrieb ging,</translation>
    </message>
    <message>
        <source>the share of games in which {thing} sold</source>
        <translation>der Anteil der Partien, in denen {thing} verkauft wurde,</translation>
    </message>
    <message>
        <source>the share of games in which {thing} was connected</source>
        <translation>der Anteil der Partien, in denen {thing} angeschlossen wurde,</translation>
    </message>
    <message>
        <source>the share of games in which {thing} was formed</source>
        <translation>der Anteil der Partien, in denen die {thing} gebildet wurde,</translation>
    </message>
    <message>
        <source>the share of games in which {thing} was insolvent</source>
        <translation>der Anteil der Partien, in denen die {thing} insolvent wurde,</translation>
    </message>
    <message>
        <source>the share of games that a share price ended</source>
        <translation>der Anteil der Partien, die ein Aktienkurs beendete,</translation>
    </message>
    <message>
        <source>the share of games that {player} won</source>
        <translation>der Anteil der Partien, die {player} gewann,</translation>
    </message>
    <message>
        <source>the share of games with a station marker on {thing}</source>
        <translation>der Anteil der Partien mit einem Bahnhofsmarker auf {thing}</translation>
    </message>
    <message>
        <source>the share of games with a tile on {thing}</source>
        <translation>der Anteil der Partien mit einem Gleisteil auf {thing}</translation>
    </message>
    <message>
        <source>the turn in which phase {thing} began</source>
        <translation>der Durchgang, in dem Phase {thing} begann,</translation>
    </message>
    <message>
        <source>the turn in which the game was decided</source>
        <translation>der Durchgang, in dem die Partie entschieden war,</translation>
    </message>
    <message>
        <source>the winner of the premium auction</source>
        <translation>der Sieger der Aufpreisversteigerung</translation>
    </message>
    <message>
        <source>the winner&apos;s lead</source>
        <translation>der Vorsprung des Siegers</translation>
    </message>
    <message>
        <source>the winning premium</source>
        <translation>der höchste Aufpreis</translation>
    </message>
    <message>
        <source>the {name} concession</source>
        <translation>die Konzession der {name}</translation>
    </message>
    <message>
        <source>what runs earned on {thing}</source>
        <translation>was Fahrten auf {thing} einbrachten,</translation>
    </message>
    <message>
        <source>what {player} gained from its shares</source>
        <translation>was {player} an ihren Aktien verdiente,</translation>
    </message>
    <message>
        <source>with {other} instead of {first}</source>
        <translation>mit {other} statt {first}</translation>
    </message>
    <message>
        <source>{count} points</source>
        <translation>{count} Prozentpunkte</translation>
    </message>
    <message>
        <source>{figure} fell from {before} to {after}, by {size}{interval}.</source>
        <translation>{figure} sank von {before} auf {after}, um {size}{interval}.</translation>
    </message>
    <message>
        <source>{figure} rose from {before} to {after}, by {size}{interval}.</source>
        <translation>{figure} stieg von {before} auf {after}, um {size}{interval}.</translation>
    </message>
    <message>
        <source>{item} is worth less than its face value of {face}.</source>
        <translation>{item} ist weniger wert als den Nennwert von {face}.</translation>
    </message>
    <message>
        <source>{item} is worth more than its face value of {face}.</source>
        <translation>{item} ist mehr wert als den Nennwert von {face}.</translation>
    </message>
    <message>
        <source>{item} looks cheap at {price} (face value {face}).</source>
        <translation>{item} scheint für {price} billig (Nennwert {face}).</translation>
    </message>
    <message>
        <source>{item} looks overpriced at {price} (face value {face}).</source>
        <translation>{item} scheint für {price} zu teuer (Nennwert {face}).</translation>
    </message>
    <message>
        <source>{name}&apos;s largest shareholder</source>
        <translation>der größte Aktionär der {name}</translation>
    </message>
    <message>
        <source>{name}&apos;s last president</source>
        <translation>der letzte Direktor der {name}</translation>
    </message>
    <message>
        <source>{player} ended {size}{interval} ahead of the others&apos; mean, in {games} games.</source>
        <translation>{player} lag in {games} Partien am Ende {size}{interval} vor dem Mittel der anderen.</translation>
    </message>
    <message>
        <source>{player} ended {size}{interval} behind the others&apos; mean, in {games} games.</source>
        <translation>{player} lag in {games} Partien am Ende {size}{interval} hinter dem Mittel der anderen.</translation>
    </message>
    <message>
        <source>{player} won {size}{interval} of {games} games, where an equal share is {fair}.</source>
        <translation>{player} gewann {size}{interval} von {games} Partien; ein gleicher Anteil wären {fair}.</translation>
    </message>
</context>
<context>
    <name>ForecastTab</name>
    <message>
        <source>All could pay their maintenance in phase {phase}.</source>
        <translation>Alle könnten ihre Wartung in Phase {phase} bezahlen.</translation>
    </message>
    <message>
        <source>Cash</source>
        <translation>Kasse</translation>
    </message>
    <message>
        <source>Earns without routes</source>
        <translation>Einnahmen ohne Fahrt</translation>
    </message>
    <message>
        <source>Forecast of maintenance</source>
        <translation>Prognose der Wartung</translation>
    </message>
    <message>
        <source>If the phase began now and nobody bought or scrapped anything. A railway that cannot pay from its cash counts on a good run with its present trains.</source>
        <translation>Wenn die Phase jetzt begänne und niemand etwas kaufte oder verschrottete. Eine Bahn, die nicht aus ihrer Kasse zahlen kann, rechnet mit einer guten Fahrt ihrer jetzigen Loks.</translation>
    </message>
    <message>
        <source>In phase {phase}</source>
        <translation>In Phase {phase}</translation>
    </message>
    <message>
        <source>Maintenance in</source>
        <translation>Wartung in</translation>
    </message>
    <message>
        <source>Maintenance now</source>
        <translation>Wartung jetzt</translation>
    </message>
    <message>
        <source>Mine or company</source>
        <translation>Werk oder Gesellschaft</translation>
    </message>
    <message>
        <source>Outlook</source>
        <translation>Aussicht</translation>
    </message>
    <message>
        <source>Phase of the forecast</source>
        <translation>Phase der Prognose</translation>
    </message>
    <message>
        <source>Run by</source>
        <translation>Geführt von</translation>
    </message>
    <message>
        <source>Unable to pay in phase {phase}: {who}.</source>
        <translation>Zahlungsunfähig in Phase {phase}: {who}.</translation>
    </message>
    <message>
        <source>can pay</source>
        <translation>kann zahlen</translation>
    </message>
    <message>
        <source>phase {phase}</source>
        <translation>Phase {phase}</translation>
    </message>
    <message>
        <source>receiver</source>
        <translation>Zwangsverwalter</translation>
    </message>
    <message>
        <source>would be insolvent: {amount} short</source>
        <translation>wäre insolvent: {amount} fehlen</translation>
    </message>
    <message>
        <source>would close: {amount} short</source>
        <translation>Stilllegung droht: {amount} fehlen</translation>
    </message>
</context>
<context>
    <name>FormingForm</name>
    <message>
        <source>Form {company}</source>
        <translation>{company} bilden</translation>
    </message>
    <message>
        <source>Tick two mines, at least one of them your own.</source>
        <translation>Wähle zwei Werke, darunter mindestens ein eigenes.</translation>
    </message>
    <message>
        <source>With another player&apos;s mine</source>
        <translation>Mit dem Werk eines anderen Spielers</translation>
    </message>
</context>
<context>
    <name>Founding</name>
    <message>
        <source>After costs</source>
        <translation>Übrig</translation>
    </message>
    <message>
        <source>At {price}, these can buy first: {buyers}.</source>
        <translation>Bei {price} können vorher kaufen: {buyers}.</translation>
    </message>
    <message>
        <source>Capital</source>
        <translation>Kapital</translation>
    </message>
    <message>
        <source>It needs neither route nor train. With a {piece} for {price} it would make {profit} a round on today&apos;s map.</source>
        <translation>Sie braucht weder Strecke noch Lok. Mit einer {piece} für {price} brächte sie auf dem heutigen Spielplan {profit} je Runde.</translation>
    </message>
    <message>
        <source>Left with a {piece}</source>
        <translation>Rest mit {piece}</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Kurs</translation>
    </message>
    <message>
        <source>Route {route} + {piece} {price} = {total}. On today&apos;s map it would then make {profit} a round.</source>
        <translation>Strecke {route} + {piece} {price} = {total}. Auf dem heutigen Spielplan brächte sie dann {profit} je Runde.</translation>
    </message>
    <message>
        <source>Starting price</source>
        <translation>Startkurs</translation>
    </message>
    <message>
        <source>The bank has {count} of size {size} left. Then a {piece} costs {price}.</source>
        <translation>Von Größe {size} hat die Bank noch {count}. Danach kostet eine {piece} {price}.</translation>
    </message>
    <message>
        <source>The route includes {amount} refunded to other builders.</source>
        <translation>Die Strecke enthält {amount}, die anderen erstattet wurden.</translation>
    </message>
    <message>
        <source>To float</source>
        <translation>Einsatz</translation>
    </message>
    <message>
        <source>To float it alone</source>
        <translation>Nötiger Einsatz</translation>
    </message>
    <message>
        <source>Under each train: the capital left after it and the route.</source>
        <translation>Unter jeder Lok: das Kapital, das nach ihr und der Strecke bleibt.</translation>
    </message>
    <message>
        <source>You buy one share, and may buy a second in the same turn.</source>
        <translation>Du kaufst eine Aktie und darfst im selben Zug eine zweite kaufen.</translation>
    </message>
    <message>
        <source>after {railways}, the next card is a {piece}</source>
        <translation>nächste Karte nach {railways}: {piece}</translation>
    </message>
    <message>
        <source>you lack {amount} to float it alone</source>
        <translation>dir fehlen {amount}, um sie allein zu starten</translation>
    </message>
    <message>
        <source>{railway} (must)</source>
        <translation>{railway} (muss)</translation>
    </message>
</context>
<context>
    <name>Frame</name>
    <message>
        <source>Something went wrong ({summary}). Your game is intact and you can play on. The details are in {log}.</source>
        <translation>Etwas ist schiefgegangen ({summary}). Deine Partie ist unversehrt, und du kannst weiterspielen. Einzelheiten stehen in {log}.</translation>
    </message>
    <message>
        <source>The autosave has failed: {cause}. Save the game in another place.</source>
        <translation>Die automatische Sicherung ist fehlgeschlagen: {cause}. Speichere die Partie an einem anderen Ort.</translation>
    </message>
</context>
<context>
    <name>Framing</name>
    <message>
        <source>&amp;Copy as Image</source>
        <translation>Als Bild &amp;kopieren</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Drucken…</translation>
    </message>
    <message>
        <source>Export as &amp;SVG…</source>
        <translation>Als &amp;SVG exportieren…</translation>
    </message>
    <message>
        <source>Export as P&amp;DF…</source>
        <translation>Als &amp;PDF exportieren…</translation>
    </message>
    <message>
        <source>Export as P&amp;NG…</source>
        <translation>Als P&amp;NG exportieren…</translation>
    </message>
    <message>
        <source>Snapshot of {hexes}</source>
        <translation>Schnappschuss von {hexes}</translation>
    </message>
</context>
<context>
    <name>Gains</name>
    <message>
        <source>For a tile on {hex}, the bank refunds {refund} to you, and the concession of {railway} comes early, in phase {phase}.</source>
        <translation>Für ein Gleisteil auf {hex} erstattet dir die Bank {refund}, und die Konzession der {railway} kommt schon in Phase {phase}.</translation>
    </message>
    <message>
        <source>For a tile on {hex}, the bank refunds {refund} to you.</source>
        <translation>Für ein Gleisteil auf {hex} erstattet dir die Bank {refund}.</translation>
    </message>
    <message>
        <source>With a tile on {hex}, the concession of {railway} comes early, in phase {phase}.</source>
        <translation>Mit einem Gleisteil auf {hex} kommt die Konzession der {railway} schon in Phase {phase}.</translation>
    </message>
</context>
<context>
    <name>GameScreen</name>
    <message>
        <source>Bank</source>
        <translation>Bank</translation>
    </message>
    <message>
        <source>Companies</source>
        <translation>Gesellschaften</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Varianten</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Market</source>
        <translation>Kurse</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Zug</translation>
    </message>
</context>
<context>
    <name>Growing</name>
    <message>
        <source>Grow to {count} shares</source>
        <translation>Auf {count} Aktien aufstocken</translation>
    </message>
    <message>
        <source>Markers left: {old}, then {new}.</source>
        <translation>Marker übrig: {old}, danach {new}.</translation>
    </message>
    <message>
        <source>Room for mines: {old}, then {new}.</source>
        <translation>Platz für Werke: {old}, danach {new}.</translation>
    </message>
    <message>
        <source>The treasury gets {count} new shares, worth {amount} at {price} each. Your part of a payout falls from {old}% to {new}%.</source>
        <translation>Der Eigenbestand erhält {count} neue Aktien zu je {price}, zusammen {amount}. Dein Anteil an einer Ausschüttung sinkt von {old} % auf {new} %.</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Autosaves, settings and the error log are in {folder}.</source>
        <translation>Automatische Sicherungen, Einstellungen und das Fehlerprotokoll liegen in {folder}.</translation>
    </message>
    <message>
        <source>Back out of a tile or a route</source>
        <translation>Ein Gleisteil oder eine Strecke abbrechen</translation>
    </message>
    <message>
        <source>Choose a lit hex, a tile, a station circle or the end of a route</source>
        <translation>Ein helles Feld, ein Gleisteil, einen Bahnhofskreis oder das Ende einer Strecke wählen</translation>
    </message>
    <message>
        <source>Click, Space</source>
        <translation>Klick, Leertaste</translation>
    </message>
    <message>
        <source>Copy, export or print a part of the board</source>
        <translation>Einen Ausschnitt des Spielplans kopieren, exportieren oder drucken</translation>
    </message>
    <message>
        <source>Drag with the right button, or with {key}</source>
        <translation>Ziehen mit der rechten Taste oder mit {key}</translation>
    </message>
    <message>
        <source>Draw a ring, or remove it</source>
        <translation>Einen Ring zeichnen oder entfernen</translation>
    </message>
    <message>
        <source>Draw an arrow, or remove it</source>
        <translation>Einen Pfeil zeichnen oder entfernen</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Eingabetaste</translation>
    </message>
    <message>
        <source>Go through the buttons; each says what it would do</source>
        <translation>Die Schaltflächen durchgehen; jede sagt, was sie bewirken würde</translation>
    </message>
    <message>
        <source>Go through the hexes, tiles or stops that can be chosen</source>
        <translation>Die wählbaren Felder, Gleisteile oder Halte durchgehen</translation>
    </message>
    <message>
        <source>Harzbahn 1873 is a game by Klaus Kiermeier. This program plays it with his rule changes of 2009/2011, and is unofficial.</source>
        <translation>Harzbahn 1873 ist ein Spiel von Klaus Kiermeier. Dieses Programm spielt es mit seinen Regeländerungen von 2009/2011 und ist inoffiziell.</translation>
    </message>
    <message>
        <source>On the board</source>
        <translation>Auf dem Spielplan</translation>
    </message>
    <message>
        <source>Press the filled button, or take what is chosen on the board</source>
        <translation>Die hervorgehobene Schaltfläche drücken oder die Auswahl auf dem Spielplan übernehmen</translation>
    </message>
    <message>
        <source>Right button on a hex</source>
        <translation>Rechtsklick auf ein Feld</translation>
    </message>
    <message>
        <source>Show the tiles that it may become</source>
        <translation>Die Gleisteile zeigen, zu denen es werden kann</translation>
    </message>
    <message>
        <source>The facts of the board, tiles and companies come from 18xx.games.</source>
        <translation>Die Angaben zu Spielplan, Gleisteilen und Gesellschaften stammen von 18xx.games.</translation>
    </message>
    <message>
        <source>The program is free software under the MIT licence. It uses Qt and PySide6 under the LGPL 3, and the font Lato under the SIL Open Font Licence.</source>
        <translation>Das Programm ist freie Software unter der MIT-Lizenz. Es verwendet Qt und PySide6 unter der LGPL 3 und die Schrift Lato unter der SIL Open Font License.</translation>
    </message>
    <message>
        <source>Turn the tile; {keys} turns it back</source>
        <translation>Das Gleisteil drehen; {keys} dreht es zurück</translation>
    </message>
    <message>
        <source>Up, Down</source>
        <translation>Auf, Ab</translation>
    </message>
    <message>
        <source>Wheel, drag</source>
        <translation>Mausrad, Ziehen</translation>
    </message>
    <message>
        <source>Wheel, right button, R</source>
        <translation>Mausrad, Rechtsklick, R</translation>
    </message>
    <message>
        <source>Write, change or remove a label</source>
        <translation>Eine Beschriftung schreiben, ändern oder entfernen</translation>
    </message>
    <message>
        <source>Zoom and pan</source>
        <translation>Zoomen und verschieben</translation>
    </message>
    <message>
        <source>{key} and click</source>
        <translation>{key} und Klick</translation>
    </message>
    <message>
        <source>{key} and drag</source>
        <translation>{key} und Ziehen</translation>
    </message>
</context>
<context>
    <name>HelpWindow</name>
    <message>
        <source>About</source>
        <translation>Info</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
    <message>
        <source>Keys and mouse</source>
        <translation>Tasten und Maus</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Legende</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>Rule {number}</source>
        <translation>Regel {number}</translation>
    </message>
    <message>
        <source>Unable to pay the next maintenance as things stand: {who}.</source>
        <translation>Nach jetzigem Stand reicht die Kasse nicht für die nächste Wartung: {who}.</translation>
    </message>
    <message>
        <source>{operator} then has {cash}.</source>
        <translation>{operator} hat dann {cash}.</translation>
    </message>
    <message>
        <source>{player} has to agree.</source>
        <translation>{player} muss zustimmen.</translation>
    </message>
    <message>
        <source>{player} then has {cash}.</source>
        <translation>{player} hat dann {cash}.</translation>
    </message>
</context>
<context>
    <name>HintBar</name>
    <message>
        <source>Hints</source>
        <translation>Hinweise</translation>
    </message>
</context>
<context>
    <name>HouseRuleFault</name>
    <message>
        <source>&apos;{key}&apos; cannot be set like this.</source>
        <translation>„{key}“ lässt sich so nicht setzen.</translation>
    </message>
    <message>
        <source>&apos;{key}&apos; cannot be {value} while &apos;{other}&apos; is {other_value}.</source>
        <translation>„{key}“ kann nicht {value} sein, solange „{other}“ {other_value} ist.</translation>
    </message>
    <message>
        <source>&apos;{key}&apos; cannot be {value}.</source>
        <translation>„{key}“ kann nicht {value} sein.</translation>
    </message>
    <message>
        <source>A company that grows keeps all that it has (rule 6.6).</source>
        <translation>Eine Gesellschaft, die aufstockt, behält alles, was sie hat (Regel 6.6).</translation>
    </message>
    <message>
        <source>A concession route begins and ends at homes of its railway: {name}.</source>
        <translation>Eine Konzessionsstrecke beginnt und endet an Heimatbahnhöfen ihrer Bahn: {name}.</translation>
    </message>
    <message>
        <source>A concession route cannot be built without this tile (rule 7.4).</source>
        <translation>Ohne dieses Gleisteil lässt sich eine Konzessionsstrecke nicht bauen (Regel 7.4).</translation>
    </message>
    <message>
        <source>A concession route needs this tile, so it must never run out (rule 7.4).</source>
        <translation>Eine Konzessionsstrecke braucht dieses Gleisteil, es darf also nie ausgehen (Regel 7.4).</translation>
    </message>
    <message>
        <source>A concession route of {company} needs a tile on {hex} too.</source>
        <translation>Auch eine Konzessionsstrecke der {company} braucht ein Gleisteil auf {hex}.</translation>
    </message>
    <message>
        <source>A concession&apos;s price must be a multiple of the bid step (rule 4.2).</source>
        <translation>Der Preis einer Konzession muss ein Vielfaches der Schrittweite der Gebote sein (Regel 4.2).</translation>
    </message>
    <message>
        <source>A hex has at most one town or two villages, and at most three circles.</source>
        <translation>Ein Feld hat höchstens eine Stadt oder zwei Dörfer und höchstens drei Kreise.</translation>
    </message>
    <message>
        <source>A label has one to three letters.</source>
        <translation>Eine Kennung hat einen bis drei Buchstaben.</translation>
    </message>
    <message>
        <source>A map has at most {count} hexes.</source>
        <translation>Ein Spielplan hat höchstens {count} Felder.</translation>
    </message>
    <message>
        <source>A mine needs a stop or a dot, and {hex} has none.</source>
        <translation>Ein Werk braucht einen Halt oder einen Punkt, und {hex} hat keinen.</translation>
    </message>
    <message>
        <source>A name has at most {count} printable letters.</source>
        <translation>Ein Name hat höchstens {count} druckbare Zeichen.</translation>
    </message>
    <message>
        <source>A railway has at most {count} concession routes.</source>
        <translation>Eine Bahn hat höchstens {count} Konzessionsstrecken.</translation>
    </message>
    <message>
        <source>A railway has one to {count} different homes.</source>
        <translation>Eine Bahn hat einen bis {count} verschiedene Heimatbahnhöfe.</translation>
    </message>
    <message>
        <source>A railway needs a marker for each of its homes (rule 5.6).</source>
        <translation>Eine Bahn braucht für jeden ihrer Heimatbahnhöfe einen Bahnhofsmarker (Regel 5.6).</translation>
    </message>
    <message>
        <source>A stop has one value, or four from yellow to grey, each up to 999.</source>
        <translation>Ein Halt hat einen Wert oder vier von Gelb bis Grau, jeder bis 999.</translation>
    </message>
    <message>
        <source>A tile could split the home on {hex} into two villages. Make it a town, or green.</source>
        <translation>Ein Gleisteil könnte den Heimatbahnhof auf {hex} in zwei Dörfer teilen. Mach ihn zur Stadt oder grün.</translation>
    </message>
    <message>
        <source>A tile is not white, and it has track. Each of its stops has a circle and an exit.</source>
        <translation>Ein Gleisteil ist nicht weiß und hat Gleise. Jeder seiner Halte hat einen Kreis und einen Ausgang.</translation>
    </message>
    <message>
        <source>A tile&apos;s id reads like 991 or X1.</source>
        <translation>Die Nummer eines Gleisteils sieht aus wie 991 oder X1.</translation>
    </message>
    <message>
        <source>A white hex has no track and no circle, and at most one dot.</source>
        <translation>Ein weißes Feld hat weder Gleis noch Kreis und höchstens einen Punkt.</translation>
    </message>
    <message>
        <source>Both set the same figure.</source>
        <translation>Beide setzen denselben Wert.</translation>
    </message>
    <message>
        <source>Each price must be above the one before.</source>
        <translation>Jeder Kurs muss über dem vorigen liegen.</translation>
    </message>
    <message>
        <source>Each size needs a card to start its phase (rule 10.1).</source>
        <translation>Jede Größe braucht eine Karte, die ihre Phase einleitet (Regel 10.1).</translation>
    </message>
    <message>
        <source>It is given twice. Remove one of them.</source>
        <translation>Der Schlüssel kommt zweimal vor. Entferne einen davon.</translation>
    </message>
    <message>
        <source>It must be a space of the market below the top one (rule 5.9).</source>
        <translation>Es muss ein Feld der Kurstafel unter dem höchsten sein (Regel 5.9).</translation>
    </message>
    <message>
        <source>It needs {hex}, which is not on the map.</source>
        <translation>Dafür wird {hex} gebraucht, das nicht auf dem Spielplan ist.</translation>
    </message>
    <message>
        <source>It takes a whole number, in digits only.</source>
        <translation>Verlangt ist eine ganze Zahl, nur aus Ziffern.</translation>
    </message>
    <message>
        <source>It takes true or false.</source>
        <translation>Verlangt ist true oder false.</translation>
    </message>
    <message>
        <source>Its list must have {count} numbers.</source>
        <translation>Die Liste muss {count} Zahlen enthalten.</translation>
    </message>
    <message>
        <source>Its value has the wrong form: {detail}</source>
        <translation>Der Wert hat die falsche Form: {detail}</translation>
    </message>
    <message>
        <source>Mines {name} and {mine} would both lie on {hex}.</source>
        <translation>Die Werke {name} und {mine} lägen beide auf {hex}.</translation>
    </message>
    <message>
        <source>Narrow gauge and the state railway cannot share a side, and track joins two sides.</source>
        <translation>Schmalspur und Staatsbahn können sich keine Kante teilen, und ein Gleis verbindet zwei Kanten.</translation>
    </message>
    <message>
        <source>No face value may be below the market&apos;s lowest space (rule 5.7).</source>
        <translation>Kein Nennwert darf unter dem niedrigsten Feld der Kurstafel liegen (Regel 5.7).</translation>
    </message>
    <message>
        <source>No single tile carries the route across {hex} (rule 7.4).</source>
        <translation>Kein einzelnes Gleisteil führt die Strecke über {hex} (Regel 7.4).</translation>
    </message>
    <message>
        <source>No track can lead straight from {hex} to {name}.</source>
        <translation>Von {hex} kann kein Gleis direkt nach {name} führen.</translation>
    </message>
    <message>
        <source>Put &apos;{nearest}&apos; above the first [heading] of the file.</source>
        <translation>Setze „{nearest}“ über die erste [Überschrift] der Datei.</translation>
    </message>
    <message>
        <source>That is too high.</source>
        <translation>Das ist zu hoch.</translation>
    </message>
    <message>
        <source>That is too low.</source>
        <translation>Das ist zu niedrig.</translation>
    </message>
    <message>
        <source>The bank has any number of these, so buying would hardly end.</source>
        <translation>Die Bank hat beliebig viele davon, das Kaufen nähme also kaum ein Ende.</translation>
    </message>
    <message>
        <source>The concession route of {company} would cost {cost} M, but at the lowest starting price a railway has only {capital} M (rule 7.4).</source>
        <translation>Die Konzessionsstrecke der {company} würde {cost} M kosten, doch beim niedrigsten Startkurs hat eine Bahn nur {capital} M (Regel 7.4).</translation>
    </message>
    <message>
        <source>The game has no {name}.</source>
        <translation>{name} gibt es im Spiel nicht.</translation>
    </message>
    <message>
        <source>The nearest right value is {nearest}.</source>
        <translation>Der nächste zulässige Wert ist {nearest}.</translation>
    </message>
    <message>
        <source>The phases are {name}.</source>
        <translation>Die Phasen sind {name}.</translation>
    </message>
    <message>
        <source>The route cannot pass {hex}, which is a town or another railway&apos;s home (rule 8.3).</source>
        <translation>Die Strecke kann nicht durch {hex} führen, denn dort ist eine Stadt oder der Heimatbahnhof einer anderen Bahn (Regel 8.3).</translation>
    </message>
    <message>
        <source>The route visits {hex} twice.</source>
        <translation>Die Strecke berührt {hex} zweimal.</translation>
    </message>
    <message>
        <source>The sides go clockwise from 0, the south-west, to 5.</source>
        <translation>Die Kanten zählen im Uhrzeigersinn von 0 im Südwesten bis 5.</translation>
    </message>
    <message>
        <source>The starting cash must pay for the cheapest item of the start auction (rule 3.2).</source>
        <translation>Das Startkapital muss für das billigste Angebot der Startversteigerung reichen (Regel 3.2).</translation>
    </message>
    <message>
        <source>The state railway runs only through towns and across printed grey hexes.</source>
        <translation>Die Staatsbahn führt nur durch Städte und über aufgedruckte graue Felder.</translation>
    </message>
    <message>
        <source>There can be at most {count} kinds of tile.</source>
        <translation>Es kann höchstens {count} Arten von Gleisteilen geben.</translation>
    </message>
    <message>
        <source>There is no such key. The nearest right one is &apos;{nearest}&apos;.</source>
        <translation>Diesen Schlüssel gibt es nicht. Am nächsten kommt „{nearest}“.</translation>
    </message>
    <message>
        <source>This switch is for the printed {hex}, which the map changes.</source>
        <translation>Dieser Schalter gilt für das aufgedruckte Feld {hex}, das dieser Spielplan ändert.</translation>
    </message>
    <message>
        <source>Two concession routes need a 2-train, so phase 2 is the earliest (rule 10.4).</source>
        <translation>Zwei Konzessionsstrecken brauchen eine 2er-Lok, deshalb geht es frühestens in Phase 2 (Regel 10.4).</translation>
    </message>
    <message>
        <source>Two concession routes share one end and no other hex, so that one train can run both.</source>
        <translation>Zwei Konzessionsstrecken teilen sich ein Ende und sonst kein Feld, damit eine Lok beide fahren kann.</translation>
    </message>
    <message>
        <source>Two villages of one hex have one circle each and the same values.</source>
        <translation>Zwei Dörfer eines Felds haben je einen Kreis und dieselben Werte.</translation>
    </message>
    <message>
        <source>{hex} is no place for a hex. Rows A, C, E and so on have the even columns up to 98, and the other rows the odd ones.</source>
        <translation>{hex} ist kein Platz für ein Feld. Die Reihen A, C, E usw. haben die geraden Spalten bis 98, die anderen Reihen die ungeraden.</translation>
    </message>
    <message>
        <source>{hex} is {name}.</source>
        <translation>{hex} ist {name}.</translation>
    </message>
    <message>
        <source>{hex} needs a single printed stop, with a circle for each railway that is at home there.</source>
        <translation>{hex} braucht einen einzigen aufgedruckten Halt mit einem Kreis für jede Bahn, die dort zu Hause ist.</translation>
    </message>
    <message>
        <source>{name} is new, so it needs a face.</source>
        <translation>{name} ist neu und braucht deshalb den Eintrag „face“.</translation>
    </message>
</context>
<context>
    <name>HouseRuleFiles</name>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>House rules (*.toml)</source>
        <translation>Hausregeln (*.toml)</translation>
    </message>
    <message>
        <source>Load house rules</source>
        <translation>Hausregeln laden</translation>
    </message>
    <message>
        <source>Save house rules</source>
        <translation>Hausregeln speichern</translation>
    </message>
    <message>
        <source>house-rules</source>
        <translation>hausregeln</translation>
    </message>
    <message>
        <source>{file} cannot be loaded.</source>
        <translation>{file} kann nicht geladen werden.</translation>
    </message>
    <message>
        <source>{file} cannot be saved.</source>
        <translation>{file} kann nicht gespeichert werden.</translation>
    </message>
</context>
<context>
    <name>HouseRules</name>
    <message>
        <source>A second circle in Quedlinburg</source>
        <translation>Ein zweiter Bahnhofskreis in Quedlinburg</translation>
    </message>
    <message>
        <source>Derenburg&apos;s factory has a bonus of</source>
        <translation>Die Fabrik in Derenburg hat einen Bonus von</translation>
    </message>
    <message>
        <source>Derenburg&apos;s factory is worth +{value}</source>
        <translation>Die Fabrik in Derenburg bringt +{value}</translation>
    </message>
    <message>
        <source>Inactive markers turn active at the start of the station step</source>
        <translation>Inaktive Marker werden zu Beginn des Bahnhofsschritts aktiv</translation>
    </message>
    <message>
        <source>MHE&apos;s price is fixed at</source>
        <translation>Der Kurs der MHE steht fest auf</translation>
    </message>
    <message>
        <source>MHE&apos;s price is fixed at {value} M</source>
        <translation>Der Kurs der MHE steht fest auf {value} M</translation>
    </message>
    <message>
        <source>Mine {id} lies on {value}</source>
        <translation>Werk {id} liegt auf {value}</translation>
    </message>
    <message>
        <source>No premium auction, seat order kept; opening premium</source>
        <translation>Keine Aufpreisversteigerung, Sitzordnung bleibt; erster Aufpreis</translation>
    </message>
    <message>
        <source>No premium auction: the premium opens at {value} M</source>
        <translation>Keine Aufpreisversteigerung: Der Aufpreis beginnt bei {value} M</translation>
    </message>
    <message>
        <source>The All-Aboard Games map</source>
        <translation>Der Spielplan von All-Aboard Games</translation>
    </message>
    <message>
        <source>The concession of {id} comes in phase {value}</source>
        <translation>Die Konzession der {id} kommt in Phase {value}</translation>
    </message>
    <message>
        <source>The concession of {id} runs {value}</source>
        <translation>Die Konzession der {id} führt über {value}</translation>
    </message>
    <message>
        <source>Tile {id} has other track or stops</source>
        <translation>Gleisteil {id} hat andere Gleise oder Halte</translation>
    </message>
    <message>
        <source>Tile {id} is the only tile of its turn</source>
        <translation>Gleisteil {id} ist das einzige seines Zugs</translation>
    </message>
    <message>
        <source>Tile {id} may be one of two in a turn</source>
        <translation>Gleisteil {id} darf eines von zweien in einem Zug sein</translation>
    </message>
    <message>
        <source>Two villages of a hex are blocked only together</source>
        <translation>Zwei Dörfer eines Felds sind nur gemeinsam blockiert</translation>
    </message>
    <message>
        <source>and {count} more</source>
        <translation>und {count} weitere</translation>
    </message>
    <message>
        <source>brown</source>
        <translation>Braun</translation>
    </message>
    <message>
        <source>green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>grey</source>
        <translation>Grau</translation>
    </message>
    <message>
        <source>white</source>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>{figure}: {value} instead of {printed}</source>
        <translation>{figure}: {value} statt {printed}</translation>
    </message>
    <message>
        <source>{hex} has other impassable borders</source>
        <translation>{hex} hat andere unpassierbare Grenzen</translation>
    </message>
    <message>
        <source>{hex} has other track or stops</source>
        <translation>{hex} hat andere Gleise oder Halte</translation>
    </message>
    <message>
        <source>{hex} is a new hex</source>
        <translation>{hex} ist ein neues Feld</translation>
    </message>
    <message>
        <source>{hex} takes tiles from phase {value}</source>
        <translation>{hex} ist ab Phase {value} bebaubar</translation>
    </message>
    <message>
        <source>{id} has no concession route</source>
        <translation>Die {id} hat keine Konzessionsstrecke</translation>
    </message>
    <message>
        <source>{id} has no name</source>
        <translation>{id} hat keinen Namen</translation>
    </message>
    <message>
        <source>{id} is a new tile</source>
        <translation>{id} ist ein neues Gleisteil</translation>
    </message>
    <message>
        <source>{id} is at home on {value}</source>
        <translation>Die {id} ist zu Hause auf {value}</translation>
    </message>
    <message>
        <source>{id} is named {value}</source>
        <translation>{id} heißt {value}</translation>
    </message>
    <message>
        <source>{id} is not on the map</source>
        <translation>{id} ist nicht auf dem Spielplan</translation>
    </message>
</context>
<context>
    <name>HouseRulesBadge</name>
    <message>
        <source>House rules</source>
        <translation>Hausregeln</translation>
    </message>
</context>
<context>
    <name>HouseRulesDialog</name>
    <message>
        <source>Dashes outline the hexes that differ from the printed map.</source>
        <translation>Striche umranden die Felder, die vom gedruckten Spielplan abweichen.</translation>
    </message>
    <message>
        <source>Figures overridden: {count}. No figure fits the search.</source>
        <translation>Geänderte Werte: {count}. Kein Wert passt zur Suche.</translation>
    </message>
    <message>
        <source>Figures overridden: {count}. Type a number in a row; Delete clears it.</source>
        <translation>Geänderte Werte: {count}. Tippe eine Zahl in eine Zeile; Entf löscht sie.</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Hausregeln</translation>
    </message>
    <message>
        <source>Load…</source>
        <translation>Laden…</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Spielplan</translation>
    </message>
    <message>
        <source>No house rules</source>
        <translation>Keine Hausregeln</translation>
    </message>
    <message>
        <source>Only overridden</source>
        <translation>Nur geänderte</translation>
    </message>
    <message>
        <source>Override figures of the components</source>
        <translation>Werte des Spielmaterials ändern</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Search the figures</source>
        <translation>Werte durchsuchen</translation>
    </message>
    <message>
        <source>Search, such as: train price, Tanne, tile 974</source>
        <translation>Suchen, etwa: Werkslok Preis, Tanne, Gleisteil 974</translation>
    </message>
    <message>
        <source>Switch back a change of 2009/2011, or read a rule otherwise</source>
        <translation>Eine Änderung von 2009/2011 zurücknehmen oder eine Regel anders lesen</translation>
    </message>
    <message>
        <source>Switches and figures</source>
        <translation>Schalter und Werte</translation>
    </message>
    <message>
        <source>The map stays as it was. {reason}</source>
        <translation>Der Spielplan bleibt, wie er war. {reason}</translation>
    </message>
    <message>
        <source>You choose the amounts, since the earlier ones are not known.</source>
        <translation>Die Beträge wählst du selbst, da die früheren nicht bekannt sind.</translation>
    </message>
</context>
<context>
    <name>HouseRulesViewer</name>
    <message>
        <source>House rules</source>
        <translation>Hausregeln</translation>
    </message>
    <message>
        <source>House rules are chosen for a new game. They outrank the text of the rules.</source>
        <translation>Hausregeln werden für eine neue Partie gewählt. Sie gehen dem Regeltext vor.</translation>
    </message>
    <message>
        <source>Save for another game…</source>
        <translation>Für eine andere Partie speichern…</translation>
    </message>
    <message>
        <source>This game differs from the rules of 2009/2011:</source>
        <translation>Diese Partie weicht von den Regeln von 2009/2011 ab:</translation>
    </message>
    <message>
        <source>This game follows the rules of 2009/2011, with no house rule.</source>
        <translation>Diese Partie folgt den Regeln von 2009/2011, ohne Hausregeln.</translation>
    </message>
</context>
<context>
    <name>IntervalChart</name>
    <message>
        <source>Chart</source>
        <translation>Diagramm</translation>
    </message>
</context>
<context>
    <name>KeptGames</name>
    <message>
        <source>A damaged autosave</source>
        <translation>Eine beschädigte Sicherung</translation>
    </message>
    <message>
        <source>All of it is saved in {file}.</source>
        <translation>Sie ist vollständig in {file} gespeichert.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Discard this game?</source>
        <translation>Diese Partie verwerfen?</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>Verwerfen…</translation>
    </message>
    <message>
        <source>Every move is saved as you play. Your games will wait for you here.</source>
        <translation>Jeder Zug wird sofort gesichert. Hier warten deine Partien auf dich.</translation>
    </message>
    <message>
        <source>Games to continue</source>
        <translation>Partien zum Fortsetzen</translation>
    </message>
    <message>
        <source>Its moves are not saved anywhere else.</source>
        <translation>Ihre Züge sind nirgends sonst gespeichert.</translation>
    </message>
    <message>
        <source>What is not saved in {file} will be lost.</source>
        <translation>Was nicht in {file} gespeichert ist, geht verloren.</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>beendet</translation>
    </message>
    <message>
        <source>move {number}</source>
        <translation>Zug {number}</translation>
    </message>
    <message>
        <source>not saved in {file}</source>
        <translation>nicht in {file} gespeichert</translation>
    </message>
    <message>
        <source>{file} has gone on since</source>
        <translation>{file} ist inzwischen weiter</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>rules.md</source>
        <comment>file under resources/</comment>
        <translation>rules.de.md</translation>
    </message>
</context>
<context>
    <name>LapseList</name>
    <message>
        <source>All players</source>
        <translation>Alle Spieler</translation>
    </message>
    <message>
        <source>Costliest decisions</source>
        <translation>Teuerste Fehler</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Durchgang</translation>
    </message>
    <message>
        <source>the same again</source>
        <translation>derselbe Fehler</translation>
    </message>
</context>
<context>
    <name>Leaving</name>
    <message>
        <source>Don&apos;t restore</source>
        <translation>Nicht zurückholen</translation>
    </message>
    <message>
        <source>Don&apos;t save</source>
        <translation>Nicht speichern</translation>
    </message>
    <message>
        <source>If you don&apos;t, the start screen still offers the game as it is now.</source>
        <translation>Auch ohne Speichern bietet der Startbildschirm die Partie im jetzigen Stand an.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Zurückholen</translation>
    </message>
    <message>
        <source>Restore the cleared marks first?</source>
        <translation>Die gelöschten Skizzen erst zurückholen?</translation>
    </message>
    <message>
        <source>Restore the deleted lines and the cleared marks first?</source>
        <translation>Die gelöschten Varianten und Skizzen erst zurückholen?</translation>
    </message>
    <message>
        <source>Restore the deleted lines first?</source>
        <translation>Die gelöschten Varianten erst zurückholen?</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Save the game first?</source>
        <translation>Die Partie vorher speichern?</translation>
    </message>
    <message>
        <source>The autosave has failed, so the latest moves are lost otherwise.</source>
        <translation>Die automatische Sicherung ist fehlgeschlagen; die letzten Züge gehen sonst verloren.</translation>
    </message>
    <message>
        <source>The last autosave of the closed game has failed.</source>
        <translation>Die letzte automatische Sicherung der geschlossenen Partie ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>They can be restored only while this game is open.</source>
        <translation>Das geht nur, solange diese Partie geöffnet ist.</translation>
    </message>
    <message>
        <source>Your notes and marks in this lesson are lost otherwise.</source>
        <translation>Sonst gehen deine Notizen und Skizzen in dieser Lektion verloren.</translation>
    </message>
    <message>
        <source>{file} has been changed, moved or deleted in the meantime.</source>
        <translation>{file} wurde inzwischen geändert, verschoben oder gelöscht.</translation>
    </message>
</context>
<context>
    <name>Ledger</name>
    <message>
        <source>A {piece} from the bank</source>
        <translation>{piece} von der Bank</translation>
    </message>
    <message>
        <source>Concession route</source>
        <translation>Konzessionsstrecke</translation>
    </message>
    <message>
        <source>Left for track and markers</source>
        <translation>Übrig für Gleise und Marker</translation>
    </message>
    <message>
        <source>Treasury</source>
        <translation>Kasse</translation>
    </message>
</context>
<context>
    <name>Legend</name>
    <message>
        <source>A tile is reserved</source>
        <translation>Ein Gleisteil ist reserviert</translation>
    </message>
    <message>
        <source>Active marker</source>
        <translation>Aktiver Bahnhofsmarker</translation>
    </message>
    <message>
        <source>Brown, grey</source>
        <translation>Braun, Grau</translation>
    </message>
    <message>
        <source>Brown: phase {phases}</source>
        <translation>Braun: Phase {phases}</translation>
    </message>
    <message>
        <source>Closed mine</source>
        <translation>Stillgelegtes Werk</translation>
    </message>
    <message>
        <source>Concession route, not yet built</source>
        <translation>Konzessionsstrecke, noch nicht gebaut</translation>
    </message>
    <message>
        <source>Cost of building</source>
        <translation>Baukosten</translation>
    </message>
    <message>
        <source>Counts now</source>
        <translation>Gilt jetzt</translation>
    </message>
    <message>
        <source>Factory with its bonus</source>
        <translation>Fabrik mit ihrem Bonus</translation>
    </message>
    <message>
        <source>Green: phase {phases}</source>
        <translation>Grün: Phase {phases}</translation>
    </message>
    <message>
        <source>Grey: phase {phases}</source>
        <translation>Grau: Phase {phases}</translation>
    </message>
    <message>
        <source>Impassable</source>
        <translation>Unpassierbar</translation>
    </message>
    <message>
        <source>Inactive marker</source>
        <translation>Inaktiver Bahnhofsmarker</translation>
    </message>
    <message>
        <source>Its machine, from size 2</source>
        <translation>Seine Maschine, ab Größe 2</translation>
    </message>
    <message>
        <source>Its switcher</source>
        <translation>Seine Werkslok</translation>
    </message>
    <message>
        <source>Mine and owner, atop their hex</source>
        <translation>Werk und Besitzer, oben im Feld</translation>
    </message>
    <message>
        <source>Mine, connected</source>
        <translation>Werk, angeschlossen</translation>
    </message>
    <message>
        <source>Mine, not connected</source>
        <translation>Werk, nicht angeschlossen</translation>
    </message>
    <message>
        <source>More figures than there is room for</source>
        <translation>Weitere Zahlen, für die der Platz fehlt</translation>
    </message>
    <message>
        <source>More figures: zoom in, or point at the hex</source>
        <translation>Weitere Zahlen: vergrößere die Ansicht oder zeige auf das Feld</translation>
    </message>
    <message>
        <source>Multiplier of a mine</source>
        <translation>Faktor eines Werks</translation>
    </message>
    <message>
        <source>Narrow gauge</source>
        <translation>Schmalspur</translation>
    </message>
    <message>
        <source>No building until this phase</source>
        <translation>Bebaubar ab dieser Phase</translation>
    </message>
    <message>
        <source>No hex</source>
        <translation>Kein Feld</translation>
    </message>
    <message>
        <source>Reserved home</source>
        <translation>Reservierter Heimatbahnhof</translation>
    </message>
    <message>
        <source>Route of a train</source>
        <translation>Strecke einer Lok</translation>
    </message>
    <message>
        <source>State railway</source>
        <translation>Staatsbahn</translation>
    </message>
    <message>
        <source>Tile / sixths of a turn clockwise</source>
        <translation>Gleisteil / Sechsteldrehungen nach rechts</translation>
    </message>
    <message>
        <source>Town (a village has no frame)</source>
        <translation>Stadt (ein Dorf hat keinen Rahmen)</translation>
    </message>
    <message>
        <source>Value of a stop</source>
        <translation>Wert eines Halts</translation>
    </message>
    <message>
        <source>Vor-Harz mine</source>
        <translation>Vorharz-Werk</translation>
    </message>
    <message>
        <source>Where the two pictures differ</source>
        <translation>Wo sich die beiden Bilder unterscheiden</translation>
    </message>
    <message>
        <source>Yellow, green</source>
        <translation>Gelb, Grün</translation>
    </message>
    <message>
        <source>Yellow: phase {phases}</source>
        <translation>Gelb: Phase {phases}</translation>
    </message>
</context>
<context>
    <name>LegendView</name>
    <message>
        <source>Legend</source>
        <translation>Legende</translation>
    </message>
</context>
<context>
    <name>LessonCard</name>
    <message>
        <source>Clue</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Lesson {number}: {title}</source>
        <translation>Lektion {number}: {title}</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Nächste Lektion</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Noch nicht</translation>
    </message>
    <message>
        <source>One solution. Left and Right step through it.</source>
        <translation>Eine Lösung. Mit Links und Rechts gehst du sie durch.</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Lösung</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Gelöst!</translation>
    </message>
    <message>
        <source>Start a game</source>
        <translation>Partie beginnen</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Noch einmal</translation>
    </message>
</context>
<context>
    <name>LessonChooser</name>
    <message>
        <source>Each is a position with a task of a few moves. A game in progress will wait on the start screen.</source>
        <translation>Jede ist eine Stellung mit einer Aufgabe von wenigen Zügen. Eine laufende Partie wartet auf dem Startbildschirm.</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
    <message>
        <source>Start the lesson</source>
        <translation>Lektion beginnen</translation>
    </message>
    <message>
        <source>{lesson} · solved</source>
        <translation>{lesson} · gelöst</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>An edited position or an early end does not count.</source>
        <translation>Eine bearbeitete Stellung oder ein vorzeitiges Ende zählt nicht.</translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>easy</source>
        <translation>leicht</translation>
    </message>
    <message>
        <source>expert</source>
        <translation>Experte</translation>
    </message>
    <message>
        <source>medium</source>
        <translation>mittel</translation>
    </message>
    <message>
        <source>random</source>
        <translation>zufällig</translation>
    </message>
    <message>
        <source>strong</source>
        <translation>stark</translation>
    </message>
    <message>
        <source>veteran</source>
        <translation>erfahren</translation>
    </message>
</context>
<context>
    <name>Lines</name>
    <message>
        <source>From move {number}: {move}</source>
        <translation>Ab Zug {number}: {move}</translation>
    </message>
    <message>
        <source>Main line</source>
        <translation>Hauptvariante</translation>
    </message>
    <message>
        <source>Trial from move {number}: {move}</source>
        <translation>Versuch ab Zug {number}: {move}</translation>
    </message>
</context>
<context>
    <name>LinesPanel</name>
    <message>
        <source>Compare…</source>
        <translation>Vergleichen…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Go back and play on to start a variation.</source>
        <translation>Gehe zurück und spiele weiter, um eine Variante zu beginnen.</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Varianten</translation>
    </message>
    <message>
        <source>Make main line</source>
        <translation>Als Hauptvariante</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Name this line</source>
        <translation>Diese Variante benennen</translation>
    </message>
    <message>
        <source>Restore deleted</source>
        <translation>Zurückholen</translation>
    </message>
</context>
<context>
    <name>Log</name>
    <message>
        <source>House rule: {rule}</source>
        <translation>Hausregel: {rule}</translation>
    </message>
    <message>
        <source>Operating round {number}</source>
        <translation>Betriebsrunde {number}</translation>
    </message>
    <message>
        <source>Passed: {players}.</source>
        <translation>Gepasst: {players}.</translation>
    </message>
    <message>
        <source>{actor} ends the turn.</source>
        <translation>{actor} beendet den Zug.</translation>
    </message>
    <message>
        <source>{actor} passes: {step}.</source>
        <translation>{actor} passt ({step}).</translation>
    </message>
</context>
<context>
    <name>LogExport</name>
    <message>
        <source>Entry</source>
        <translation>Eintrag</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Zug</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Durchgang</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Wer</translation>
    </message>
</context>
<context>
    <name>LogFilter</name>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>Mit Passen</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Search the log</source>
        <translation>Das Protokoll durchsuchen</translation>
    </message>
    <message>
        <source>Show each pass on a line of its own</source>
        <translation>Jedes Passen in einer eigenen Zeile zeigen</translation>
    </message>
    <message>
        <source>Whose entries to show</source>
        <translation>Wessen Einträge zu sehen sind</translation>
    </message>
</context>
<context>
    <name>LogPanel</name>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Move {number}</source>
        <translation>Zug {number}</translation>
    </message>
</context>
<context>
    <name>LogView</name>
    <message>
        <source>Click an entry or press Enter to see its position.</source>
        <translation>Klicke auf einen Eintrag oder drücke die Eingabetaste, um seine Stellung zu sehen.</translation>
    </message>
    <message>
        <source>No entry matches.</source>
        <translation>Kein Eintrag passt.</translation>
    </message>
</context>
<context>
    <name>LossTable</name>
    <message>
        <source>In all</source>
        <translation>Insgesamt</translation>
    </message>
</context>
<context>
    <name>MachineForm</name>
    <message>
        <source>Buy a {piece} for {price}</source>
        <translation>{piece} für {price} kaufen</translation>
    </message>
    <message>
        <source>Profit per round goes from {old} to {new} ({gain}). Leaves {cash}.</source>
        <translation>Der Gewinn je Runde geht von {old} auf {new} ({gain}). Es bleiben {cash}.</translation>
    </message>
    <message>
        <source>Profit per round stays at {old}. Leaves {cash}.</source>
        <translation>Der Gewinn je Runde bleibt bei {old}. Es bleiben {cash}.</translation>
    </message>
</context>
<context>
    <name>MapPage</name>
    <message>
        <source>Markers of</source>
        <translation>Marker der</translation>
    </message>
</context>
<context>
    <name>MapTab</name>
    <message>
        <source>Add a hex here</source>
        <translation>Hier ein Feld anlegen</translation>
    </message>
    <message>
        <source>As printed</source>
        <translation>Wie gedruckt</translation>
    </message>
    <message>
        <source>Drag a mine to move it. Click a hex or a dotted place to edit it.</source>
        <translation>Zieh ein Werk, um es zu verlegen. Klicke auf ein Feld oder einen gepunkteten Platz, um ihn zu bearbeiten.</translation>
    </message>
    <message>
        <source>Factory</source>
        <translation>Fabrik</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Werk</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Terrain cost</source>
        <translation>Geländekosten</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Value, {colour}</source>
        <translation>Wert, {colour}</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keines</translation>
    </message>
</context>
<context>
    <name>MapTool</name>
    <message>
        <source>Click for the next tiles on {hex}, or right-click for all later ones.</source>
        <translation>Ein Klick zeigt die nächsten Gleisteile für {hex}, ein Rechtsklick alle späteren.</translation>
    </message>
    <message>
        <source>It fits in {count} ways: turn it with the wheel, the right button or R.</source>
        <translation>Es passt auf {count} Arten: Drehe es mit Mausrad, Rechtsklick oder R.</translation>
    </message>
    <message>
        <source>Tile {tile} is no upgrade of what lies on {hex}.</source>
        <translation>Gleisteil {tile} ist kein Ausbau dessen, was auf {hex} liegt.</translation>
    </message>
    <message>
        <source>{hex} takes no further tile.</source>
        <translation>Auf {hex} passt kein weiteres Gleisteil.</translation>
    </message>
</context>
<context>
    <name>MarkBar</name>
    <message>
        <source>A few words</source>
        <translation>Ein paar Worte</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>Pfeil</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Hex</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Beschriftung</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Einzeichnen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Ring</translation>
    </message>
    <message>
        <source>To hex</source>
        <translation>Zielfeld</translation>
    </message>
</context>
<context>
    <name>MarketPanel</name>
    <message>
        <source>Market</source>
        <translation>Kurstafel</translation>
    </message>
    <message>
        <source>On one space, the top marker operates first.</source>
        <translation>Auf demselben Feld ist der oberste Kursmarker zuerst am Zug.</translation>
    </message>
    <message>
        <source>ends the game</source>
        <translation>beendet die Partie</translation>
    </message>
    <message>
        <source>starting prices</source>
        <translation>Startkurse</translation>
    </message>
</context>
<context>
    <name>Marking</name>
    <message>
        <source>A move takes at most {count} marks.</source>
        <translation>Ein Zug kann höchstens {count} Skizzen haben.</translation>
    </message>
    <message>
        <source>No move of this line has marks.</source>
        <translation>Kein Zug dieser Variante hat Skizzen.</translation>
    </message>
    <message>
        <source>The board shows another position, which cannot be marked.</source>
        <translation>Der Spielplan zeigt eine andere Stellung, in die du nicht zeichnen kannst.</translation>
    </message>
    <message>
        <source>The marks are cleared. Undo or the same command brings them back.</source>
        <translation>Die Skizzen sind gelöscht. „Rückgängig“ oder derselbe Befehl holt sie zurück.</translation>
    </message>
    <message>
        <source>This move has no marks.</source>
        <translation>Dieser Zug hat keine Skizzen.</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;About Harz Desktop</source>
        <translation>Über &amp;Harz Desktop</translation>
    </message>
    <message>
        <source>&amp;Arrow…</source>
        <translation>&amp;Pfeil…</translation>
    </message>
    <message>
        <source>&amp;Bank</source>
        <translation>&amp;Bank</translation>
    </message>
    <message>
        <source>&amp;Clear or Restore Marks</source>
        <translation>Skizzen &amp;löschen oder zurückholen</translation>
    </message>
    <message>
        <source>&amp;Close Game</source>
        <translation>Partie sch&amp;ließen</translation>
    </message>
    <message>
        <source>&amp;Colour-Blind Palette</source>
        <translation>Palette für &amp;Farbenblinde</translation>
    </message>
    <message>
        <source>&amp;Companies</source>
        <translation>G&amp;esellschaften</translation>
    </message>
    <message>
        <source>&amp;Computer</source>
        <translation>&amp;Computer</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>&amp;Edit Position</source>
        <translation>Stellung &amp;bearbeiten</translation>
    </message>
    <message>
        <source>&amp;End of the Line</source>
        <translation>&amp;Ende der Variante</translation>
    </message>
    <message>
        <source>&amp;End the Game Now…</source>
        <translation>Partie jetzt &amp;beenden…</translation>
    </message>
    <message>
        <source>&amp;Example Game</source>
        <translation>&amp;Beispielpartie</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportieren</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Partie</translation>
    </message>
    <message>
        <source>&amp;Game for 18xx.games…</source>
        <translation>P&amp;artie für 18xx.games…</translation>
    </message>
    <message>
        <source>&amp;Guided First Turn</source>
        <translation>&amp;Geführter erster Durchgang</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Tipp</translation>
    </message>
    <message>
        <source>&amp;House Rules</source>
        <translation>&amp;Hausregeln</translation>
    </message>
    <message>
        <source>&amp;Keep the Board Large</source>
        <translation>Spielplan &amp;immer groß</translation>
    </message>
    <message>
        <source>&amp;Keys and Mouse</source>
        <translation>&amp;Tasten und Maus</translation>
    </message>
    <message>
        <source>&amp;Label…</source>
        <translation>&amp;Beschriftung…</translation>
    </message>
    <message>
        <source>&amp;Laboratory</source>
        <translation>&amp;Labor</translation>
    </message>
    <message>
        <source>&amp;Legend</source>
        <translation>&amp;Legende</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Log</source>
        <translation>Pr&amp;otokoll</translation>
    </message>
    <message>
        <source>&amp;Market</source>
        <translation>Kurs&amp;tafel</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation>&amp;Neue Partie…</translation>
    </message>
    <message>
        <source>&amp;Next Marked Move</source>
        <translation>&amp;Nächster Zug mit Skizzen</translation>
    </message>
    <message>
        <source>&amp;Next Mistake</source>
        <translation>&amp;Nächster Fehler</translation>
    </message>
    <message>
        <source>&amp;Next Round</source>
        <translation>&amp;Nächste Runde</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>&amp;PDF…</source>
        <translation>&amp;PDF…</translation>
    </message>
    <message>
        <source>&amp;Part in View…</source>
        <translation>&amp;Sichtbarer Ausschnitt…</translation>
    </message>
    <message>
        <source>&amp;Pause or Go On</source>
        <translation>&amp;Anhalten oder fortfahren</translation>
    </message>
    <message>
        <source>&amp;Planning</source>
        <translation>&amp;Planung</translation>
    </message>
    <message>
        <source>&amp;Players</source>
        <translation>&amp;Spieler</translation>
    </message>
    <message>
        <source>&amp;Players…</source>
        <translation>&amp;Spieler…</translation>
    </message>
    <message>
        <source>&amp;Previous Round</source>
        <translation>Vorige &amp;Runde</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Drucken…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Review the Game</source>
        <translation>Partie &amp;auswerten</translation>
    </message>
    <message>
        <source>&amp;Ring…</source>
        <translation>&amp;Ring…</translation>
    </message>
    <message>
        <source>&amp;Rule for This Decision</source>
        <translation>&amp;Regel zu dieser Entscheidung</translation>
    </message>
    <message>
        <source>&amp;SVG…</source>
        <translation>&amp;SVG…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>&amp;Search the Rules</source>
        <translation>Regeln durch&amp;suchen</translation>
    </message>
    <message>
        <source>&amp;Simulate Games…</source>
        <translation>Partien &amp;simulieren…</translation>
    </message>
    <message>
        <source>&amp;Snapshot</source>
        <translation>Sch&amp;nappschuss</translation>
    </message>
    <message>
        <source>&amp;Start of the Game</source>
        <translation>&amp;Anfang der Partie</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>&amp;Statistik</translation>
    </message>
    <message>
        <source>&amp;Turn</source>
        <translation>Z&amp;ug</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Whole Board</source>
        <translation>Gan&amp;zer Spielplan</translation>
    </message>
    <message>
        <source>Animate Mo&amp;ves</source>
        <translation>Züge ani&amp;mieren</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>Wie das &amp;System</translation>
    </message>
    <message>
        <source>Bo&amp;ard</source>
        <translation>Spiel&amp;plan</translation>
    </message>
    <message>
        <source>Copy &amp;Board as Image</source>
        <translation>Spielplan als Bild &amp;kopieren</translation>
    </message>
    <message>
        <source>End the game</source>
        <translation>Partie beenden</translation>
    </message>
    <message>
        <source>End the game now?</source>
        <translation>Die Partie jetzt beenden?</translation>
    </message>
    <message>
        <source>G&amp;o</source>
        <translation>&amp;Gehe zu</translation>
    </message>
    <message>
        <source>Gains of Tiles an&amp;d Markers</source>
        <translation>Ertrag von G&amp;leisteilen und Markern</translation>
    </message>
    <message>
        <source>Give &amp;Consent Automatically</source>
        <translation>Automatisch &amp;zustimmen</translation>
    </message>
    <message>
        <source>Give the Standing &amp;Order</source>
        <translation>&amp;Dauerauftrag erteilen</translation>
    </message>
    <message>
        <source>It is scored as it stands. You can undo this.</source>
        <translation>Gewertet wird der jetzige Stand. Du kannst das zurücknehmen.</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>Sp&amp;rache</translation>
    </message>
    <message>
        <source>Later &amp;Tiles of a Hex</source>
        <translation>Spätere &amp;Gleisteile eines Felds</translation>
    </message>
    <message>
        <source>Less&amp;ons…</source>
        <translation>Lekti&amp;onen…</translation>
    </message>
    <message>
        <source>Li&amp;nes</source>
        <translation>&amp;Varianten</translation>
    </message>
    <message>
        <source>Log as &amp;CSV…</source>
        <translation>Protokoll als &amp;CSV…</translation>
    </message>
    <message>
        <source>Log as &amp;Text…</source>
        <translation>Protokoll als &amp;Text…</translation>
    </message>
    <message>
        <source>Make One &amp;Move</source>
        <translation>Einen &amp;Zug machen</translation>
    </message>
    <message>
        <source>Mine E&amp;quipment</source>
        <translation>Ausrüstung der &amp;Werke</translation>
    </message>
    <message>
        <source>No files yet</source>
        <translation>Noch keine Dateien</translation>
    </message>
    <message>
        <source>One Move &amp;Back</source>
        <translation>Einen Zug &amp;zurück</translation>
    </message>
    <message>
        <source>One Move &amp;Forward</source>
        <translation>Einen Zug &amp;vor</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Open from C&amp;lipboard</source>
        <translation>&amp;Aus der Zwischenablage öffnen</translation>
    </message>
    <message>
        <source>P&amp;NG…</source>
        <translation>P&amp;NG…</translation>
    </message>
    <message>
        <source>Play O&amp;n</source>
        <translation>&amp;Weiterspielen</translation>
    </message>
    <message>
        <source>Previous &amp;Mistake</source>
        <translation>Voriger &amp;Fehler</translation>
    </message>
    <message>
        <source>R&amp;eset Layout and Settings</source>
        <translation>&amp;Anordnung und Einstellungen zurücksetzen</translation>
    </message>
    <message>
        <source>Re&amp;match</source>
        <translation>Re&amp;vanche</translation>
    </message>
    <message>
        <source>Replay &amp;Since Your Last Turn</source>
        <translation>Seit deinem letzten Zug &amp;abspielen</translation>
    </message>
    <message>
        <source>Review of &amp;Runs</source>
        <translation>Auswertung der &amp;Fahrten</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Start This &amp;Turn Again</source>
        <translation>Diesen Zug &amp;neu beginnen</translation>
    </message>
    <message>
        <source>Swap Board and Dialog</source>
        <translation>Spielplan und Dialog tauschen</translation>
    </message>
    <message>
        <source>T&amp;heme</source>
        <translation>&amp;Design</translation>
    </message>
    <message>
        <source>T&amp;utor</source>
        <translation>&amp;Tutor</translation>
    </message>
    <message>
        <source>Text &amp;Size</source>
        <translation>Sc&amp;hriftgröße</translation>
    </message>
    <message>
        <source>Tile N&amp;umbers</source>
        <translation>&amp;Nummern der Gleisteile</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
</context>
<context>
    <name>MineOffers</name>
    <message>
        <source>Buy for {price}</source>
        <translation>Für {price} kaufen</translation>
    </message>
    <message>
        <source>Mines for sale</source>
        <translation>Werke zum Verkauf</translation>
    </message>
    <message>
        <source>Not to be had</source>
        <translation>Nicht zu haben</translation>
    </message>
    <message>
        <source>bank</source>
        <translation>Bank</translation>
    </message>
    <message>
        <source>not connected</source>
        <translation>ohne Anschluss</translation>
    </message>
</context>
<context>
    <name>MinesPage</name>
    <message>
        <source>Bank</source>
        <translation>Bank</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Maschine</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Besitzer</translation>
    </message>
    <message>
        <source>Switcher</source>
        <translation>Werkslok</translation>
    </message>
    <message>
        <source>Treasury</source>
        <translation>Kasse</translation>
    </message>
</context>
<context>
    <name>ModeButtons</name>
    <message>
        <source>Click a hex and pick a tile; again for the next colour.</source>
        <translation>Klicke auf ein Feld und wähle ein Gleisteil; noch einmal für die nächste Farbe.</translation>
    </message>
    <message>
        <source>Click a marker or a tile. Delete does the same at any time.</source>
        <translation>Klicke auf einen Marker oder ein Gleisteil. Entf tut jederzeit dasselbe.</translation>
    </message>
    <message>
        <source>Click an empty circle to fill it, or a marker to turn it over.</source>
        <translation>Klicke auf einen leeren Bahnhofskreis, um ihn zu besetzen, oder auf einen Marker, um ihn umzudrehen.</translation>
    </message>
    <message>
        <source>Lay tiles</source>
        <translation>Gleise legen</translation>
    </message>
    <message>
        <source>Place markers</source>
        <translation>Marker setzen</translation>
    </message>
    <message>
        <source>Take away</source>
        <translation>Entfernen</translation>
    </message>
</context>
<context>
    <name>Moment</name>
    <message>
        <source>A receiver runs {company} until somebody wins and uses its option</source>
        <translation>Die {company} steht unter Zwangsverwaltung, bis jemand die Option ersteigert und nutzt</translation>
    </message>
    <message>
        <source>Brown tiles can be laid</source>
        <translation>Braune Gleisteile sind erlaubt</translation>
    </message>
    <message>
        <source>Cannot pay as things stand: {companies}</source>
        <translation>So nicht zahlungsfähig: {companies}</translation>
    </message>
    <message>
        <source>Green tiles can be laid</source>
        <translation>Grüne Gleisteile sind erlaubt</translation>
    </message>
    <message>
        <source>Grey tiles can be laid</source>
        <translation>Graue Gleisteile sind erlaubt</translation>
    </message>
    <message>
        <source>Lacks for the bank&apos;s next train</source>
        <translation>Für die nächste Lok der Bank fehlen</translation>
    </message>
    <message>
        <source>Maintenance changes each turn&apos;s profit:</source>
        <translation>Die Wartung ändert den Gewinn je Runde:</translation>
    </message>
    <message>
        <source>New concessions: {companies}</source>
        <translation>Neue Konzessionen: {companies}</translation>
    </message>
    <message>
        <source>On sale: diesels</source>
        <translation>Neu zu kaufen: Dieseltriebwagen</translation>
    </message>
    <message>
        <source>On sale: {piece}</source>
        <translation>Neu zu kaufen: {piece}</translation>
    </message>
    <message>
        <source>Operates from {homes}</source>
        <translation>Fährt ab {homes}</translation>
    </message>
    <message>
        <source>Operating rounds after each stock round: {count}</source>
        <translation>Betriebsrunden nach jeder Aktienrunde: {count}</translation>
    </message>
    <message>
        <source>Operating rounds left: {count}. Treasuries will not count.</source>
        <translation>Verbleibende Betriebsrunden: {count}. Kassen zählen am Ende nicht.</translation>
    </message>
    <message>
        <source>Phase {phase} begins</source>
        <translation>Phase {phase} beginnt</translation>
    </message>
    <message>
        <source>The end is in sight</source>
        <translation>Das Ende ist in Sicht</translation>
    </message>
    <message>
        <source>The last turn</source>
        <translation>Der letzte Durchgang</translation>
    </message>
    <message>
        <source>Yellow tiles</source>
        <translation>Gelbe Gleisteile</translation>
    </message>
    <message>
        <source>holds {shares}</source>
        <translation>hält {shares}</translation>
    </message>
    <message>
        <source>loses {shares}</source>
        <translation>verliert {shares}</translation>
    </message>
    <message>
        <source>presides with {shares}</source>
        <translation>ist Direktor, {shares}</translation>
    </message>
    <message>
        <source>{company} floats</source>
        <translation>Die {company} geht in Betrieb</translation>
    </message>
    <message>
        <source>{company} has in its treasury</source>
        <translation>Kasse der {company}</translation>
    </message>
    <message>
        <source>{company} is insolvent</source>
        <translation>Die {company} ist insolvent</translation>
    </message>
    <message>
        <source>{company} leaves receivership</source>
        <translation>Die {company} verlässt die Zwangsverwaltung</translation>
    </message>
    <message>
        <source>{player} no longer runs {company}</source>
        <translation>{player} führt die {company} nicht mehr</translation>
    </message>
    <message>
        <source>{player} takes over {company}</source>
        <translation>{player} übernimmt die {company}</translation>
    </message>
</context>
<context>
    <name>Move</name>
    <message>
        <source>Agree</source>
        <translation>Zustimmen</translation>
    </message>
    <message>
        <source>Bid a premium of {price}</source>
        <translation>{price} Aufpreis bieten</translation>
    </message>
    <message>
        <source>Bid {price} for {company}</source>
        <translation>{price} für die {company} bieten</translation>
    </message>
    <message>
        <source>Buy a diesel</source>
        <translation>Dieseltriebwagen kaufen</translation>
    </message>
    <message>
        <source>Buy a {size}-machine for {mines}</source>
        <translation>{size}er-Maschine für {mines} kaufen</translation>
    </message>
    <message>
        <source>Buy a {size}-switcher</source>
        <translation>{size}er-Werkslok kaufen</translation>
    </message>
    <message>
        <source>Buy a {size}-switcher for {mine}</source>
        <translation>{size}er-Werkslok für {mine} kaufen</translation>
    </message>
    <message>
        <source>Buy a {size}-train</source>
        <translation>{size}er-Lok kaufen</translation>
    </message>
    <message>
        <source>Buy the concession of {item}</source>
        <translation>Konzession der {item} kaufen</translation>
    </message>
    <message>
        <source>Buy the inactive marker of {seller} on {hex}</source>
        <translation>Inaktiven Bahnhofsmarker der {seller} auf {hex} kaufen</translation>
    </message>
    <message>
        <source>Buy the {piece} of {holder} for {price}</source>
        <translation>{piece} ({holder}) für {price} kaufen</translation>
    </message>
    <message>
        <source>Buy {company} from its treasury</source>
        <translation>{company} aus dem Eigenbestand kaufen</translation>
    </message>
    <message>
        <source>Buy {company} from the pool</source>
        <translation>{company} aus dem Pool kaufen</translation>
    </message>
    <message>
        <source>Buy {item}</source>
        <translation>{item} kaufen</translation>
    </message>
    <message>
        <source>Buy {mine} for {price}</source>
        <translation>{mine} für {price} kaufen</translation>
    </message>
    <message>
        <source>Close the mine</source>
        <translation>Werk stilllegen</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>Edit the position</source>
        <translation>Stellung bearbeiten</translation>
    </message>
    <message>
        <source>End the game</source>
        <translation>Partie beenden</translation>
    </message>
    <message>
        <source>Form {company} from {own_mine} and {second_mine}</source>
        <translation>{company} aus {own_mine} und {second_mine} bilden</translation>
    </message>
    <message>
        <source>Found {railway} at {price}</source>
        <translation>{railway} zum Kurs von {price} gründen</translation>
    </message>
    <message>
        <source>Grow</source>
        <translation>Aufstocken</translation>
    </message>
    <message>
        <source>Keep all</source>
        <translation>Alles einbehalten</translation>
    </message>
    <message>
        <source>Lay tile {tile} on {hex}</source>
        <translation>Gleisteil {tile} auf {hex} legen</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Passen</translation>
    </message>
    <message>
        <source>Pay out all</source>
        <translation>Alles ausschütten</translation>
    </message>
    <message>
        <source>Pay out half</source>
        <translation>Hälfte ausschütten</translation>
    </message>
    <message>
        <source>Place a marker on {hex}</source>
        <translation>Bahnhofsmarker auf {hex} setzen</translation>
    </message>
    <message>
        <source>Run the routes</source>
        <translation>Strecken befahren</translation>
    </message>
    <message>
        <source>Scrap a {piece}</source>
        <translation>{piece} verschrotten</translation>
    </message>
    <message>
        <source>Scrap the {piece} of {mine}</source>
        <translation>{piece} von {mine} verschrotten</translation>
    </message>
    <message>
        <source>Sell {shares} of {company}</source>
        <translation>{shares} der {company} verkaufen</translation>
    </message>
    <message>
        <source>Swap the switchers of {first_mine} and {second_mine}</source>
        <translation>Werksloks von {first_mine} und {second_mine} tauschen</translation>
    </message>
</context>
<context>
    <name>NewGameDialog</name>
    <message>
        <source>New game</source>
        <translation>Neue Partie</translation>
    </message>
</context>
<context>
    <name>NewGameForm</name>
    <message>
        <source>All-Aboard Games map (Tanne costs 100 M)</source>
        <translation>Spielplan von All-Aboard Games (Tanne kostet 100 M)</translation>
    </message>
    <message>
        <source>Draw the seats</source>
        <translation>Sitzordnung auslosen</translation>
    </message>
    <message>
        <source>House rules…</source>
        <translation>Hausregeln…</translation>
    </message>
    <message>
        <source>Its levels, from the weakest: {levels}</source>
        <translation>Seine Spielstärken, von der schwächsten an: {levels}</translation>
    </message>
    <message>
        <source>None: the rules of 2009/2011</source>
        <translation>Keine: die Regeln von 2009/2011</translation>
    </message>
    <message>
        <source>Play against the computer</source>
        <translation>Gegen den Computer spielen</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Sit in this order</source>
        <translation>In dieser Reihenfolge</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Partie beginnen</translation>
    </message>
    <message>
        <source>{count} changes: {changes}</source>
        <translation>{count} Änderungen: {changes}</translation>
    </message>
    <message>
        <source>{count} players</source>
        <translation>{count} Spieler</translation>
    </message>
</context>
<context>
    <name>NoteField</name>
    <message>
        <source>A note on the last move made</source>
        <translation>Eine Notiz zum letzten Zug</translation>
    </message>
    <message>
        <source>Note on move {number}</source>
        <translation>Notiz zu Zug {number}</translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message>
        <source>Close this message</source>
        <translation>Diese Meldung schließen</translation>
    </message>
</context>
<context>
    <name>OperatingDialog</name>
    <message>
        <source>As things stand, {operator} lacks {amount} for its next maintenance.</source>
        <translation>{operator}: Nach jetzigem Stand fehlen {amount} für die nächste Wartung.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>Zug beenden</translation>
    </message>
    <message>
        <source>Next: {events}</source>
        <translation>Danach: {events}</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Auslassen</translation>
    </message>
    <message>
        <source>Skip to: {step}</source>
        <translation>Springen zu: {step}</translation>
    </message>
    <message>
        <source>So far: {events}</source>
        <translation>Bisher: {events}</translation>
    </message>
    <message>
        <source>The receiver runs this company.</source>
        <translation>Der Zwangsverwalter führt diese Gesellschaft.</translation>
    </message>
</context>
<context>
    <name>OptionsForm</name>
    <message>
        <source>Copies of each unlimited tile</source>
        <translation>Anzahl je unbegrenztem Gleisteil</translation>
    </message>
    <message>
        <source>Hexes, across the flats</source>
        <translation>Felder, von Kante zu Kante</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Resolution ({least} to {most})</source>
        <translation>Auflösung ({least} bis {most})</translation>
    </message>
    <message>
        <source>Save ink (black and white)</source>
        <translation>Tinte sparen (schwarz-weiß)</translation>
    </message>
    <message>
        <source>Tile numbers and rotations</source>
        <translation>Nummern und Drehung der Gleisteile</translation>
    </message>
</context>
<context>
    <name>Order</name>
    <message>
        <source>Going on would make it insolvent.</source>
        <translation>Weiterzumachen würde zur Insolvenz führen.</translation>
    </message>
    <message>
        <source>It cannot pay its next maintenance.</source>
        <translation>Die Kasse reicht nicht für die nächste Wartung.</translation>
    </message>
    <message>
        <source>It has changed hands or closed.</source>
        <translation>Es gab einen Besitzerwechsel oder eine Stilllegung.</translation>
    </message>
    <message>
        <source>The computer has taken the seat.</source>
        <translation>Der Computer spielt jetzt für diesen Spieler.</translation>
    </message>
    <message>
        <source>The order “{order}” has stopped. {why}</source>
        <translation>Der Dauerauftrag „{order}“ ist beendet. {why}</translation>
    </message>
    <message>
        <source>The premium has been reached.</source>
        <translation>Der Aufpreis ist erreicht.</translation>
    </message>
    <message>
        <source>The round is over.</source>
        <translation>Die Runde ist vorbei.</translation>
    </message>
    <message>
        <source>You have gone to another position.</source>
        <translation>Du bist zu einer anderen Stellung gegangen.</translation>
    </message>
    <message>
        <source>{operator} runs and pays out</source>
        <translation>{operator} nimmt ein und schüttet aus</translation>
    </message>
    <message>
        <source>{player} passes this round</source>
        <translation>{player} passt in dieser Runde</translation>
    </message>
    <message>
        <source>{player} waits for a premium of {premium}</source>
        <translation>{player} wartet auf einen Aufpreis von {premium}</translation>
    </message>
</context>
<context>
    <name>OrderStrip</name>
    <message>
        <source>Builds and buys nothing. Stops at a new phase or when money runs short.</source>
        <translation>Baut und kauft nichts. Endet mit einer neuen Phase oder wenn die Kasse knapp wird.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Just run and pay out from now on</source>
        <translation>Nur noch einnehmen und ausschütten</translation>
    </message>
    <message>
        <source>Pass for the rest of this round</source>
        <translation>Für den Rest der Runde passen</translation>
    </message>
    <message>
        <source>Pass until the premium is</source>
        <translation>Passen bis zum Aufpreis</translation>
    </message>
    <message>
        <source>Standing orders: {count}</source>
        <translation>Daueraufträge: {count}</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Von vorn</translation>
    </message>
    <message>
        <source>Stop: {order}</source>
        <translation>Beenden: {order}</translation>
    </message>
    <message>
        <source>Stops earlier if somebody buys.</source>
        <translation>Endet früher, wenn jemand kauft.</translation>
    </message>
    <message>
        <source>Stops if shares are sold, a company starts or a presidency is at stake.</source>
        <translation>Endet, wenn Aktien verkauft werden, eine Gesellschaft entsteht oder ein Direktorposten auf dem Spiel steht.</translation>
    </message>
    <message>
        <source>Take back this turn, or else the last one</source>
        <translation>Diesen Zug zurücknehmen, oder sonst den letzten</translation>
    </message>
    <message>
        <source>The premium to wait for</source>
        <translation>Der Aufpreis, auf den gewartet wird</translation>
    </message>
    <message>
        <source>What the expert computer player would do, and why</source>
        <translation>Was der Computer als Experte täte, und warum</translation>
    </message>
</context>
<context>
    <name>OutfitForm</name>
    <message>
        <source>Diesel</source>
        <translation>Diesel</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>Phase for values and maintenance</source>
        <translation>Phase für Werte und Wartung</translation>
    </message>
    <message>
        <source>Railway</source>
        <translation>Bahn</translation>
    </message>
</context>
<context>
    <name>PagePreview</name>
    <message>
        <source>Next page</source>
        <translation>Nächste Seite</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Vorige Seite</translation>
    </message>
</context>
<context>
    <name>PayoutChoices</name>
    <message>
        <source>Pay out all and end the turn</source>
        <translation>Alles ausschütten und Zug beenden</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Kurs</translation>
    </message>
    <message>
        <source>Profit {amount}</source>
        <translation>Gewinn {amount}</translation>
    </message>
    <message>
        <source>Treasury</source>
        <translation>Kasse</translation>
    </message>
    <message>
        <source>You get</source>
        <translation>Für dich</translation>
    </message>
    <message>
        <source>your shares {amount}</source>
        <translation>deine Aktien {amount}</translation>
    </message>
    <message>
        <source>{piece}: affordable</source>
        <translation>{piece}: bezahlbar</translation>
    </message>
    <message>
        <source>{piece}: {amount} short</source>
        <translation>{piece}: {amount} fehlen</translation>
    </message>
</context>
<context>
    <name>PlanFinder</name>
    <message>
        <source>&amp;Find plans</source>
        <translation>&amp;Pläne finden</translation>
    </message>
    <message>
        <source>&amp;Reach this stop</source>
        <translation>&amp;Halt erreichen</translation>
    </message>
    <message>
        <source>Best plans</source>
        <translation>Beste Pläne</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Budget</translation>
    </message>
    <message>
        <source>Cheapest</source>
        <translation>Billigster</translation>
    </message>
    <message>
        <source>Connect a &amp;mine</source>
        <translation>&amp;Werk anschließen</translation>
    </message>
    <message>
        <source>Finds the best plans over up to three turns.</source>
        <translation>Findet die besten Pläne über bis zu drei Spielzüge.</translation>
    </message>
    <message>
        <source>It is connected.</source>
        <translation>Es ist angeschlossen.</translation>
    </message>
    <message>
        <source>Its track leads there.</source>
        <translation>Ihr Gleis führt schon dorthin.</translation>
    </message>
    <message>
        <source>No gain was found.</source>
        <translation>Kein Ertrag gefunden.</translation>
    </message>
    <message>
        <source>No way was found.</source>
        <translation>Kein Weg gefunden.</translation>
    </message>
    <message>
        <source>Not proven.</source>
        <translation>Nicht bewiesen.</translation>
    </message>
    <message>
        <source>Not proven. They suppose that nobody else builds.</source>
        <translation>Nicht bewiesen. Sie nehmen an, dass sonst niemand baut.</translation>
    </message>
    <message>
        <source>One turn</source>
        <translation>Ein Spielzug</translation>
    </message>
    <message>
        <source>Quickest</source>
        <translation>Schnellster</translation>
    </message>
    <message>
        <source>Searching for plans over several turns…</source>
        <translation>Pläne über mehrere Spielzüge werden gesucht…</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>The cheapest way found, at any budget. Not proven.</source>
        <translation>Der billigste gefundene Weg, ohne Rücksicht auf das Budget. Nicht bewiesen.</translation>
    </message>
    <message>
        <source>The quickest way is also the cheapest.</source>
        <translation>Der schnellste Weg ist auch der billigste.</translation>
    </message>
    <message>
        <source>The search has failed.</source>
        <translation>Die Suche ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>The turns are those that an independent mine would take.</source>
        <translation>Gezählt sind die Spielzüge, die ein selbstständiges Werk bräuchte.</translation>
    </message>
    <message>
        <source>To {hex}</source>
        <translation>Nach {hex}</translation>
    </message>
</context>
<context>
    <name>PlanList</name>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Ertrag</translation>
    </message>
    <message>
        <source>Marker {hex}</source>
        <translation>Marker {hex}</translation>
    </message>
    <message>
        <source>Payback</source>
        <translation>Lohnt nach</translation>
    </message>
    <message>
        <source>Show {count} more</source>
        <translation>{count} weitere zeigen</translation>
    </message>
    <message>
        <source>inactive</source>
        <translation>inaktiv</translation>
    </message>
    <message>
        <source>refund</source>
        <translation>Erstattung</translation>
    </message>
</context>
<context>
    <name>PlanSnapshot</name>
    <message>
        <source>Copy as image</source>
        <translation>Als Bild kopieren</translation>
    </message>
    <message>
        <source>Keep as marks</source>
        <translation>Als Skizze behalten</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drucken…</translation>
    </message>
    <message>
        <source>The plan is marked on the game&apos;s board, at this move.</source>
        <translation>Der Plan ist bei diesem Zug auf dem Spielplan der Partie skizziert.</translation>
    </message>
</context>
<context>
    <name>PlanSummary</name>
    <message>
        <source>It is {amount} over the budget.</source>
        <translation>Das Budget ist um {amount} überschritten.</translation>
    </message>
    <message>
        <source>Lay tiles and markers to see their cost and turns.</source>
        <translation>Lege Gleisteile und Marker, um Kosten und Dauer zu sehen.</translation>
    </message>
    <message>
        <source>The plan for {builder}</source>
        <translation>Bauplan: {builder}</translation>
    </message>
    <message>
        <source>The search has failed.</source>
        <translation>Die Suche ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>Wird berechnet…</translation>
    </message>
    <message>
        <source>{builder} could not build {piece}.</source>
        <translation>{builder} könnte das nicht bauen: {piece}.</translation>
    </message>
    <message>
        <source>{builder} could not make the changes on {hexes} by building.</source>
        <translation>{builder} könnte die Änderungen auf {hexes} nicht selbst bauen.</translation>
    </message>
</context>
<context>
    <name>PlanningWindow</name>
    <message>
        <source>&amp;Start again</source>
        <translation>&amp;Neu beginnen</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>Click the stop that {railway} is to reach, or press Esc.</source>
        <translation>Klicke auf den Halt, den die {railway} erreichen soll, oder drücke Esc.</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Planning (not the game)</source>
        <translation>Planung (nicht die Partie)</translation>
    </message>
    <message>
        <source>Planning board</source>
        <translation>Spielplan der Planung</translation>
    </message>
    <message>
        <source>The routes would then earn {revenue} ({gain}).</source>
        <translation>Die Strecken brächten dann {revenue} ({gain}).</translation>
    </message>
    <message>
        <source>This is a scratch copy. Nothing that you do here happens in the game.</source>
        <translation>Dies ist eine Kopie zum Ausprobieren. Nichts, was du hier tust, geschieht in der Partie.</translation>
    </message>
    <message>
        <source>{railway} is shown with its homes marked and its concession route built.</source>
        <translation>Die {railway} wird mit besetzten Heimatbahnhöfen und fertiger Konzessionsstrecke gezeigt.</translation>
    </message>
</context>
<context>
    <name>Players</name>
    <message>
        <source>Cash</source>
        <translation>Bargeld</translation>
    </message>
    <message>
        <source>Net worth</source>
        <translation>Vermögen</translation>
    </message>
    <message>
        <source>Per round</source>
        <translation>Je Runde</translation>
    </message>
</context>
<context>
    <name>PlayersDialog</name>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
</context>
<context>
    <name>PlayersPage</name>
    <message>
        <source>Cash</source>
        <translation>Bargeld</translation>
    </message>
    <message>
        <source>Cash of {player}</source>
        <translation>Bargeld von {player}</translation>
    </message>
    <message>
        <source>Concessions and options</source>
        <translation>Konzessionen und Optionen</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Niemand</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>Place of {player}</source>
        <translation>Stelle von {player} in der Reihenfolge</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
</context>
<context>
    <name>PlayersPanel</name>
    <message>
        <source>Cash</source>
        <translation>Bargeld</translation>
    </message>
    <message>
        <source>Income a round</source>
        <translation>Einnahmen je Runde</translation>
    </message>
    <message>
        <source>Net worth</source>
        <translation>Vermögen</translation>
    </message>
    <message>
        <source>Played by the computer: {level}.</source>
        <translation>Vom Computer gespielt: {level}.</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Selling could raise {amount}.</source>
        <translation>Verkäufe brächten bis zu {amount}.</translation>
    </message>
    <message>
        <source>other shares: {count}</source>
        <translation>weitere Aktien: {count}</translation>
    </message>
</context>
<context>
    <name>PointList</name>
    <message>
        <source>Cause</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>Chance of</source>
        <translation>Chance von</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Durchgang</translation>
    </message>
</context>
<context>
    <name>PremiumDialog</name>
    <message>
        <source>Bid {price}</source>
        <translation>{price} bieten</translation>
    </message>
    <message>
        <source>If this bid wins, the first item costs you from {low} to {high}.</source>
        <translation>Erhält dieses Gebot den Zuschlag, kostet dich der erste Kauf {low} bis {high}.</translation>
    </message>
    <message>
        <source>If you pass, you are out and take place {place} in the player order.</source>
        <translation>Wenn du passt, steigst du aus und stehst an {place}. Stelle der Spielerreihenfolge.</translation>
    </message>
    <message>
        <source>The winner goes first, and must buy an item at its price plus the premium.</source>
        <translation>Wer gewinnt, beginnt und muss ein Angebot zu dessen Preis plus Aufpreis kaufen.</translation>
    </message>
</context>
<context>
    <name>PriceForm</name>
    <message>
        <source>Least: {price}</source>
        <translation>Min. {price}</translation>
    </message>
    <message>
        <source>Most: {price}</source>
        <translation>Max. {price}</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Preis</translation>
    </message>
</context>
<context>
    <name>Print</name>
    <message>
        <source>A further share of {company} may be bought in this turn.</source>
        <translation>In diesem Zug darf noch eine Aktie der {company} gekauft werden.</translation>
    </message>
    <message>
        <source>A star marks the president.</source>
        <translation>Ein Stern kennzeichnet den Direktor.</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>Aktiv</translation>
    </message>
    <message>
        <source>All shares</source>
        <translation>Alle Aktien</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Bank</translation>
    </message>
    <message>
        <source>Best run with this plan: {railway}, {revenue}</source>
        <translation>Beste Fahrt mit diesem Plan: {railway}, {revenue}</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>Braun</translation>
    </message>
    <message>
        <source>Cards of size {size} left: {count} ({prices})</source>
        <translation>Übrige Karten der Größe {size}: {count} ({prices})</translation>
    </message>
    <message>
        <source>Cash</source>
        <translation>Kasse</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Companies</source>
        <translation>Gesellschaften</translation>
    </message>
    <message>
        <source>Company</source>
        <translation>Gesellschaft</translation>
    </message>
    <message>
        <source>Concessions</source>
        <translation>Konzessionen</translation>
    </message>
    <message>
        <source>Concessions: {railways}</source>
        <translation>Konzessionen: {railways}</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>Anschluss</translation>
    </message>
    <message>
        <source>Dashes mark the changes since move {number} ({round}).</source>
        <translation>Striche zeigen die Änderungen seit Zug {number} ({round}).</translation>
    </message>
    <message>
        <source>Dashes mark what has changed in turn {turn}.</source>
        <translation>Gestrichelt ist, was sich in Durchgang {turn} geändert hat.</translation>
    </message>
    <message>
        <source>Diesels left: {count} ({price})</source>
        <translation>Übrige Dieseltriebwagen: {count} ({price})</translation>
    </message>
    <message>
        <source>End of turn {turn}</source>
        <translation>Ende von Durchgang {turn}</translation>
    </message>
    <message>
        <source>Equipment or mines</source>
        <translation>Ausrüstung oder Werke</translation>
    </message>
    <message>
        <source>Every cut runs straight across.</source>
        <translation>Jeder Schnitt läuft gerade durch.</translation>
    </message>
    <message>
        <source>Fold and glue each pair.</source>
        <translation>Jedes Paar falten und kleben.</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Grau</translation>
    </message>
    <message>
        <source>Have operated: {operators}</source>
        <translation>Waren schon am Zug: {operators}</translation>
    </message>
    <message>
        <source>Hex</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Hexes are {hex} mm across the flats, and the board measures {width} × {height} mm. Cut each sheet along its dashed lines. Then glue the sheets in their order, each with its cut edges on the ticks of its neighbours. They overlap by {overlap} mm.</source>
        <translation>Die Felder messen {hex} mm von Kante zu Kante, der Spielplan {width} × {height} mm. Schneide jedes Blatt an seinen gestrichelten Linien ab. Klebe die Blätter dann der Reihe nach zusammen, jedes mit den Schnittkanten auf den Marken seiner Nachbarn. Sie überlappen um {overlap} mm.</translation>
    </message>
    <message>
        <source>Highest bid: {bid} by {player}</source>
        <translation>Höchstgebot: {bid} von {player}</translation>
    </message>
    <message>
        <source>Holder</source>
        <translation>Inhaber</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Hausregeln</translation>
    </message>
    <message>
        <source>House rules {name}</source>
        <translation>Hausregeln {name}</translation>
    </message>
    <message>
        <source>Inactive</source>
        <translation>Inaktiv</translation>
    </message>
    <message>
        <source>Last run: {railway}, {revenue}</source>
        <translation>Letzte Fahrt: {railway}, {revenue}</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Übrig</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Legende</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Maschine</translation>
    </message>
    <message>
        <source>Maintenance</source>
        <translation>Wartung</translation>
    </message>
    <message>
        <source>Maintenance: {costs}</source>
        <translation>Wartung: {costs}</translation>
    </message>
    <message>
        <source>Markers with two fronts are for the market. A square piece goes on the tile that covers its mine or its factory; turn it over when the mine closes.</source>
        <translation>Marker mit zwei Vorderseiten sind für die Kurstafel. Ein eckiges Plättchen kommt auf das Gleisteil, das sein Werk oder seine Fabrik verdeckt; dreh es um, wenn das Werk stillgelegt wird.</translation>
    </message>
    <message>
        <source>Markers, from the top down</source>
        <translation>Kursmarker, von oben nach unten</translation>
    </message>
    <message>
        <source>Markers: {hexes}</source>
        <translation>Bahnhofsmarker: {hexes}</translation>
    </message>
    <message>
        <source>Market</source>
        <translation>Kurstafel</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Werk</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>Werke</translation>
    </message>
    <message>
        <source>Mines: {hexes}</source>
        <translation>Werke: {hexes}</translation>
    </message>
    <message>
        <source>More signs: Help &gt; Legend</source>
        <translation>Mehr: Hilfe &gt; Legende</translation>
    </message>
    <message>
        <source>Multiplier</source>
        <translation>Faktor</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Net worth</source>
        <translation>Vermögen</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Anmerkungen</translation>
    </message>
    <message>
        <source>Nothing here has changed in turn {turn}.</source>
        <translation>In Durchgang {turn} hat sich hier nichts geändert.</translation>
    </message>
    <message>
        <source>Nothing here has changed since move {number} ({round}).</source>
        <translation>Seit Zug {number} ({round}) hat sich hier nichts geändert.</translation>
    </message>
    <message>
        <source>On offer: {items}</source>
        <translation>Im Angebot: {items}</translation>
    </message>
    <message>
        <source>On sale: {piece} ({price})</source>
        <translation>Im Angebot: {piece} ({price})</translation>
    </message>
    <message>
        <source>Operating now: {operators}</source>
        <translation>Jetzt am Zug: {operators}</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>Out, earliest first: {players}</source>
        <translation>Der Reihe nach ausgestiegen: {players}</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Besitzer</translation>
    </message>
    <message>
        <source>Page {number} of {count}</source>
        <translation>Seite {number} von {count}</translation>
    </message>
    <message>
        <source>Passes in a row: {count}</source>
        <translation>In Folge gepasst: {count}</translation>
    </message>
    <message>
        <source>Phase {phase}</source>
        <translation>Phase {phase}</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>Pool</translation>
    </message>
    <message>
        <source>Premium: {premium}</source>
        <translation>Aufpreis: {premium}</translation>
    </message>
    <message>
        <source>President</source>
        <translation>Direktor</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Kurs</translation>
    </message>
    <message>
        <source>Profit to pay out or keep: {profit}</source>
        <translation>Auszuschüttender oder einzubehaltender Gewinn: {profit}</translation>
    </message>
    <message>
        <source>Railway</source>
        <translation>Bahn</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Rules of 2009/2011</source>
        <translation>Regeln von 2009/2011</translation>
    </message>
    <message>
        <source>Rules of 2009/2011, All-Aboard map</source>
        <translation>Regeln von 2009/2011, All-Aboard-Spielplan</translation>
    </message>
    <message>
        <source>Shares</source>
        <translation>Aktien</translation>
    </message>
    <message>
        <source>Sheet {number} of {count}: row {row}, column {column}</source>
        <translation>Blatt {number} von {count}: Reihe {row}, Spalte {column}</translation>
    </message>
    <message>
        <source>Sold by {player} in this round: {companies}</source>
        <translation>Von {player} in dieser Runde verkauft: {companies}</translation>
    </message>
    <message>
        <source>Standings by net worth</source>
        <translation>Rangfolge nach Vermögen</translation>
    </message>
    <message>
        <source>Station markers</source>
        <translation>Bahnhofsmarker</translation>
    </message>
    <message>
        <source>Still in: {players}</source>
        <translation>Noch dabei: {players}</translation>
    </message>
    <message>
        <source>Still to operate: {operators}</source>
        <translation>Kommen noch: {operators}</translation>
    </message>
    <message>
        <source>Switcher</source>
        <translation>Werkslok</translation>
    </message>
    <message>
        <source>The empty board</source>
        <translation>Der leere Spielplan</translation>
    </message>
    <message>
        <source>The first player must buy.</source>
        <translation>Der erste Spieler muss kaufen.</translation>
    </message>
    <message>
        <source>The game uses the map of the second edition.</source>
        <translation>Die Partie verwendet den Spielplan der zweiten Auflage.</translation>
    </message>
    <message>
        <source>The player has already traded in this turn.</source>
        <translation>Der Spieler hat in diesem Zug schon gehandelt.</translation>
    </message>
    <message>
        <source>This ruler must measure {length} mm. If not, print at 100%.</source>
        <translation>Dieses Lineal muss {length} mm messen. Sonst mit 100&#xa0;% drucken.</translation>
    </message>
    <message>
        <source>Tile (how many)</source>
        <translation>Gleisteil (Anzahl)</translation>
    </message>
    <message>
        <source>Tile {tile} is reserved for {hex}.</source>
        <translation>Gleisteil {tile} ist für {hex} reserviert.</translation>
    </message>
    <message>
        <source>Tiles in the supply</source>
        <translation>Gleisteile im Vorrat</translation>
    </message>
    <message>
        <source>Tiles laid in this turn: {tiles}</source>
        <translation>In diesem Zug gelegte Gleisteile: {tiles}</translation>
    </message>
    <message>
        <source>Tiles on the board</source>
        <translation>Gleisteile auf dem Spielplan</translation>
    </message>
    <message>
        <source>Tiles: {hexes}</source>
        <translation>Gleisteile: {hexes}</translation>
    </message>
    <message>
        <source>Treasury</source>
        <translation>Eigenbestand</translation>
    </message>
    <message>
        <source>Turn {turn} is the last.</source>
        <translation>Durchgang {turn} ist der letzte.</translation>
    </message>
    <message>
        <source>Under each hex stand its tile and the rotation: how many sixths of a turn the tile lies clockwise from the way that it is printed in the tile set.</source>
        <translation>Unter jedem Feld stehen sein Gleisteil und die Drehung: um wie viele Sechstel es im Uhrzeigersinn gegenüber dem Druck im Gleisteilsatz gedreht ist.</translation>
    </message>
    <message>
        <source>Waiting for consent: {move}</source>
        <translation>Wartet auf Zustimmung: {move}</translation>
    </message>
    <message>
        <source>Whose turn it is</source>
        <translation>Wer am Zug ist</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>closed</source>
        <translation>stillgelegt</translation>
    </message>
    <message>
        <source>has not operated</source>
        <translation>war noch nicht am Zug</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>no tile</source>
        <translation>kein Gleisteil</translation>
    </message>
    <message>
        <source>unsold</source>
        <translation>unverkauft</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>{opener} has named {company}. Highest bid: {bid} by {leader}</source>
        <translation>{opener} hat die {company} aufgerufen. Höchstgebot: {bid} von {leader}</translation>
    </message>
    <message>
        <source>{railway} from phase {phase}</source>
        <translation>{railway} ab Phase {phase}</translation>
    </message>
    <message>
        <source>{railway} owes the bank {amount} for its concession hexes.</source>
        <translation>Die {railway} schuldet der Bank {amount} für die Konzessionsfelder.</translation>
    </message>
</context>
<context>
    <name>PrintDialog</name>
    <message>
        <source>Print</source>
        <translation>Drucken</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drucken…</translation>
    </message>
    <message>
        <source>The printer has not taken the pages. Try it again, or export a PDF.</source>
        <translation>Der Drucker hat die Seiten nicht angenommen. Versuche es noch einmal oder exportiere ein PDF.</translation>
    </message>
    <message>
        <source>There are no pages in that range.</source>
        <translation>In diesem Bereich gibt es keine Seiten.</translation>
    </message>
    <message>
        <source>This paper is too small. Choose A4, Letter or a larger one.</source>
        <translation>Dieses Papier ist zu klein. Wähle A4, Letter oder ein größeres.</translation>
    </message>
</context>
<context>
    <name>Printout</name>
    <message>
        <source>Album</source>
        <translation>Album</translation>
    </message>
    <message>
        <source>All for the table</source>
        <translation>Alles für den Tisch</translation>
    </message>
    <message>
        <source>All that is needed to set the game up on a table.</source>
        <translation>Alles, um die Partie auf einem Tisch aufzubauen.</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Spielplan</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Pages done</source>
        <translation>Fertige Seiten</translation>
    </message>
    <message>
        <source>Playing aids</source>
        <translation>Spielhilfen</translation>
    </message>
    <message>
        <source>Poster</source>
        <translation>Poster</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Auswertung</translation>
    </message>
    <message>
        <source>The board at the end of each turn, with what changed.</source>
        <translation>Der Spielplan am Ende jedes Durchgangs, mit den Änderungen.</translation>
    </message>
    <message>
        <source>The board at true size, on sheets to glue together.</source>
        <translation>Der Spielplan in echter Größe, auf Blättern zum Zusammenkleben.</translation>
    </message>
    <message>
        <source>The chances to win, and the turning points with their boards.</source>
        <translation>Die Siegchancen und die Wendepunkte mit ihren Spielplänen.</translation>
    </message>
    <message>
        <source>The market, the cards, the charters and a page of tables.</source>
        <translation>Die Kurstafel, die Karten, die Gesellschaftsbögen und eine Übersicht.</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>Das Bild ist in der Zwischenablage.</translation>
    </message>
    <message>
        <source>The position on one page, with a legend.</source>
        <translation>Die Stellung auf einer Seite, mit Legende.</translation>
    </message>
    <message>
        <source>The poster, tiles that fit on it, and the playing aids.</source>
        <translation>Das Poster, dazu passende Gleisteile und die Spielhilfen.</translation>
    </message>
    <message>
        <source>The whole set at true size, ready to cut.</source>
        <translation>Der ganze Satz in echter Größe, zum Ausschneiden.</translation>
    </message>
    <message>
        <source>Tiles and markers</source>
        <translation>Gleisteile und Marker</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>&apos;{name}&apos; names nothing in this game.</source>
        <translation>„{name}“ bezeichnet nichts in diesem Spiel.</translation>
    </message>
    <message>
        <source>&apos;{value}&apos; is not clearly a whole number, or too large. Use digits only.</source>
        <translation>„{value}“ ist nicht eindeutig eine ganze Zahl oder zu groß. Verwende nur Ziffern.</translation>
    </message>
    <message>
        <source>18xx.games has archived this game and deleted its moves, so it cannot be opened.</source>
        <translation>18xx.games hat diese Partie archiviert und ihre Züge gelöscht. Sie lässt sich daher nicht öffnen.</translation>
    </message>
    <message>
        <source>An action of the type &apos;{name}&apos; is not possible here.</source>
        <translation>Eine Aktion vom Typ „{name}“ ist hier nicht möglich.</translation>
    </message>
    <message>
        <source>An earlier move has the same id.</source>
        <translation>Ein früherer Zug hat dieselbe ID.</translation>
    </message>
    <message>
        <source>Download on 18xx.games stops at a # in a chat line or description. The Copy button there gives the whole game.</source>
        <translation>Der Download auf 18xx.games bricht bei einem # im Chat oder in der Beschreibung ab. Die Schaltfläche Copy dort liefert die ganze Partie.</translation>
    </message>
    <message>
        <source>From here on, cash, shares, prices or tiles differ from the game as it was saved.</source>
        <translation>Ab hier weichen Geld, Aktien, Kurse oder Gleisteile von der gespeicherten Partie ab.</translation>
    </message>
    <message>
        <source>House rules: {reason}</source>
        <translation>Hausregeln: {reason}</translation>
    </message>
    <message>
        <source>It follows move {parent}, which is not listed before it.</source>
        <translation>Er folgt auf Zug {parent}, der nicht vor ihm aufgeführt ist.</translation>
    </message>
    <message>
        <source>Its id must be higher than that of the move it follows, {parent}.</source>
        <translation>Seine ID muss höher sein als die des Zugs, auf den er folgt: {parent}.</translation>
    </message>
    <message>
        <source>Line {line} is not TOML. A house rule reads like: mhe_fixed_price = 150</source>
        <translation>Zeile {line} ist kein TOML. Eine Hausregel sieht so aus: mhe_fixed_price = 150</translation>
    </message>
    <message>
        <source>Line {line} is unreadable, since the file is not Unicode. Save it as UTF-8.</source>
        <translation>Zeile {line} ist unlesbar, weil die Datei nicht in Unicode vorliegt. Speichere sie als UTF-8.</translation>
    </message>
    <message>
        <source>Move {move}: {problem}</source>
        <translation>Zug {move}: {problem}</translation>
    </message>
    <message>
        <source>Only one share of {company} is bought, but the first purchase is two (rule 5.8).</source>
        <translation>Es wird nur eine Aktie der {company} gekauft, der erste Kauf umfasst aber zwei (Regel 5.8).</translation>
    </message>
    <message>
        <source>The bid on {company} was taken back, as recorded. Here it would have won (rule 4.2).</source>
        <translation>Das Gebot für die {company} wurde zurückgenommen, wie aufgezeichnet. Hier hätte es den Zuschlag erhalten (Regel 4.2).</translation>
    </message>
    <message>
        <source>The compressed file is damaged.</source>
        <translation>Die komprimierte Datei ist beschädigt.</translation>
    </message>
    <message>
        <source>The current move, {current}, is not on the line that ends at move {line_end}.</source>
        <translation>Der aktuelle Zug, {current}, liegt nicht auf der Variante, die mit Zug {line_end} endet.</translation>
    </message>
    <message>
        <source>The data is not as expected: {detail}.</source>
        <translation>Die Daten sind nicht wie erwartet: {detail}.</translation>
    </message>
    <message>
        <source>The field &apos;{name}&apos; is given twice. Remove one of them.</source>
        <translation>Das Datenfeld „{name}“ kommt zweimal vor. Entferne eines davon.</translation>
    </message>
    <message>
        <source>The field &apos;{name}&apos; names move {number}, which is not in the file.</source>
        <translation>Das Datenfeld „{name}“ nennt Zug {number}, der nicht in der Datei steht.</translation>
    </message>
    <message>
        <source>The file cannot be read: {detail}.</source>
        <translation>Die Datei kann nicht gelesen werden: {detail}.</translation>
    </message>
    <message>
        <source>The file has the newer format version {version}. Update Harz Desktop to open it.</source>
        <translation>Die Datei hat die neuere Formatversion {version}. Aktualisiere Harz Desktop, um sie zu öffnen.</translation>
    </message>
    <message>
        <source>The file holds millions of values, far more than any game.</source>
        <translation>Die Datei enthält Millionen von Werten, weit mehr als jede Partie.</translation>
    </message>
    <message>
        <source>The file holds more than {kilobytes} KB, too much for house rules.</source>
        <translation>Die Datei enthält mehr als {kilobytes} KB; das ist zu viel für Hausregeln.</translation>
    </message>
    <message>
        <source>The file holds more than {megabytes} MB, which is too large for a game.</source>
        <translation>Die Datei enthält mehr als {megabytes} MB; das ist zu viel für eine Partie.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>The file is nested more than {depth} levels deep, which no game is.</source>
        <translation>Die Datei ist mehr als {depth} Ebenen tief verschachtelt; das ist keine Partie.</translation>
    </message>
    <message>
        <source>The file is nested more than {depth} levels deep, which no house rule is.</source>
        <translation>Die Datei ist mehr als {depth} Ebenen tief verschachtelt; das ist keine Hausregel.</translation>
    </message>
    <message>
        <source>The file is not Unicode, so some letters are unreadable. Save it as UTF-8 in an editor.</source>
        <translation>Die Datei liegt nicht in Unicode vor, daher sind manche Buchstaben unlesbar. Speichere sie in einem Editor als UTF-8.</translation>
    </message>
    <message>
        <source>The file is not Unicode, so these names have unreadable letters: {names}. Save it as UTF-8 in an editor.</source>
        <translation>Die Datei liegt nicht in Unicode vor, daher haben diese Namen unlesbare Buchstaben: {names}. Speichere sie in einem Editor als UTF-8.</translation>
    </message>
    <message>
        <source>The file is not valid JSON at line {line}, column {column}.</source>
        <translation>Die Datei ist in Zeile {line}, Spalte {column} kein gültiges JSON.</translation>
    </message>
    <message>
        <source>The file is truncated: its end is missing.</source>
        <translation>Die Datei ist abgeschnitten: Ihr Ende fehlt.</translation>
    </message>
    <message>
        <source>The first of two shares of {company} (rule 5.8) is left out, as the file ends there.</source>
        <translation>Die erste von zwei Aktien der {company} (Regel 5.8) entfällt, weil die Datei dort endet.</translation>
    </message>
    <message>
        <source>The game cannot be played with this number of players: {count}.</source>
        <translation>Mit dieser Spielerzahl lässt sich nicht spielen: {count}.</translation>
    </message>
    <message>
        <source>The game uses the optional rule &apos;{name}&apos;, which Harz Desktop does not know.</source>
        <translation>Die Partie verwendet die Wahlregel „{name}“, die Harz Desktop nicht kennt.</translation>
    </message>
    <message>
        <source>The price is {price} M, but {recorded} M is recorded.</source>
        <translation>Der Preis beträgt {price} M, aufgezeichnet sind aber {recorded} M.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Diese Datei gibt es nicht.</translation>
    </message>
    <message>
        <source>This game is open in another window.</source>
        <translation>Diese Partie ist in einem anderen Fenster geöffnet.</translation>
    </message>
    <message>
        <source>This is a game of {title}, not of Harzbahn 1873.</source>
        <translation>Das ist eine Partie {title}, nicht Harzbahn 1873.</translation>
    </message>
    <message>
        <source>This is neither a Harz Desktop game nor an export from 18xx.games.</source>
        <translation>Das ist weder eine Partie von Harz Desktop noch ein Export von 18xx.games.</translation>
    </message>
    <message>
        <source>This move breaks rule {rule}, but stands as recorded. {refusal}</source>
        <translation>Dieser Zug verstößt gegen Regel {rule}, gilt aber wie aufgezeichnet. {refusal}</translation>
    </message>
    <message>
        <source>This move cannot be carried out (rule {rule}). {refusal}</source>
        <translation>Dieser Zug lässt sich nicht ausführen (Regel {rule}). {refusal}</translation>
    </message>
    <message>
        <source>{problem} It can be read up to move {move}.</source>
        <translation>{problem} Die Partie ist bis Zug {move} lesbar.</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>A bid must be a multiple of {amount}.</source>
        <translation>Ein Gebot muss ein Vielfaches von {amount} sein.</translation>
    </message>
    <message>
        <source>A player must hold shares of {company}: it cannot be in receivership yet.</source>
        <translation>Ein Spieler muss Aktien der {company} halten: Eine Zwangsverwaltung ist noch nicht möglich.</translation>
    </message>
    <message>
        <source>A player who has sold {company} in this round cannot buy it.</source>
        <translation>Wer die {company} in dieser Runde verkauft hat, kann sie nicht kaufen.</translation>
    </message>
    <message>
        <source>A premium bid must leave {amount} for the cheapest item.</source>
        <translation>Nach einem Aufpreisgebot müssen {amount} für das billigste Angebot übrig bleiben.</translation>
    </message>
    <message>
        <source>A railway may own only one diesel.</source>
        <translation>Eine Bahn darf nur einen Dieseltriebwagen besitzen.</translation>
    </message>
    <message>
        <source>A second tile must be yellow, or green with two separate tracks. Tile {tile} is neither.</source>
        <translation>Ein zweites Gleisteil muss gelb sein oder grün mit zwei getrennten Gleisen. Gleisteil {tile} ist keines von beiden.</translation>
    </message>
    <message>
        <source>A train must run the concession route {route}, whole and no longer.</source>
        <translation>Eine Lok muss die Konzessionsstrecke {route} befahren, ganz und nicht darüber hinaus.</translation>
    </message>
    <message>
        <source>A {piece} cannot run so many routes.</source>
        <translation>Eine {piece} kann nicht so viele Strecken befahren.</translation>
    </message>
    <message>
        <source>A {piece} must go to exactly {count} of the mines that have a smaller one.</source>
        <translation>Eine {piece} muss an genau {count} der Werke gehen, die eine kleinere haben.</translation>
    </message>
    <message>
        <source>After this purchase only a further share of {company} can be bought.</source>
        <translation>Nach diesem Kauf kann nur noch eine weitere Aktie der {company} gekauft werden.</translation>
    </message>
    <message>
        <source>At this price {operator} could not pay the maintenance of {amount}.</source>
        <translation>{operator} könnte bei diesem Preis die Wartung von {amount} nicht bezahlen.</translation>
    </message>
    <message>
        <source>Building on {hex} costs {price}, and {operator} has {cash}.</source>
        <translation>{operator} hat {cash}, doch der Bau auf {hex} kostet {price}.</translation>
    </message>
    <message>
        <source>Cash must be from {low} to {high}.</source>
        <translation>Der Betrag muss zwischen {low} und {high} liegen.</translation>
    </message>
    <message>
        <source>For {company} to grow to ten shares, its president must hold two.</source>
        <translation>Damit die {company} auf zehn Aktien aufstocken kann, muss ihr Direktor zwei halten.</translation>
    </message>
    <message>
        <source>Founding {company} takes its concession.</source>
        <translation>Für die Gründung der {company} ist die Konzession nötig.</translation>
    </message>
    <message>
        <source>In an operating round it is a mine or a company that acts.</source>
        <translation>In einer Betriebsrunde ist ein Werk oder eine Gesellschaft am Zug.</translation>
    </message>
    <message>
        <source>In phase {phase} the last operating round of a set is number {count}.</source>
        <translation>In Phase {phase} hat die letzte Betriebsrunde eines Blocks die Nummer {count}.</translation>
    </message>
    <message>
        <source>In turn 1 only HW can be formed, and only with Mine 12 as the founder&apos;s mine.</source>
        <translation>In Durchgang 1 kann nur die HW gebildet werden, und nur mit Werk 12 als Werk des Gründers.</translation>
    </message>
    <message>
        <source>Independent mines buy no equipment before phase 2.</source>
        <translation>Selbstständige Werke kaufen vor Phase 2 keine Ausrüstung.</translation>
    </message>
    <message>
        <source>It is for {operator} to {step}.</source>
        <translation>{operator} ist am Zug: {step}.</translation>
    </message>
    <message>
        <source>It is for {player} to {step}.</source>
        <translation>{player} ist am Zug: {step}.</translation>
    </message>
    <message>
        <source>Mines and companies act only in an operating round.</source>
        <translation>Werke und Gesellschaften sind nur in einer Betriebsrunde am Zug.</translation>
    </message>
    <message>
        <source>No tile fits on top of {hex}.</source>
        <translation>Auf {hex} passt kein weiteres Gleisteil.</translation>
    </message>
    <message>
        <source>No tile lies on {hex}.</source>
        <translation>Auf {hex} liegt kein Gleisteil.</translation>
    </message>
    <message>
        <source>No track leads to this stop on {hex} from an active marker of {company}.</source>
        <translation>Von keinem aktiven Bahnhofsmarker der {company} führen Gleise zu diesem Halt auf {hex}.</translation>
    </message>
    <message>
        <source>No upgrade in the supply would then carry the concession route of {company} through {hex}.</source>
        <translation>Kein Ausbau im Vorrat würde dann die Konzessionsstrecke der {company} durch {hex} tragen.</translation>
    </message>
    <message>
        <source>No upgrades lead to tile {tile} on {hex}, turned this way.</source>
        <translation>Kein Ausbau führt zu Gleisteil {tile} in dieser Drehung auf {hex}.</translation>
    </message>
    <message>
        <source>Nobody buys from themselves.</source>
        <translation>Niemand kauft von sich selbst.</translation>
    </message>
    <message>
        <source>Nobody holds a concession or an option during an operating round.</source>
        <translation>Während einer Betriebsrunde hält niemand eine Konzession oder Option.</translation>
    </message>
    <message>
        <source>Only trains and switchers can be scrapped.</source>
        <translation>Nur Loks und Werksloks können verschrottet werden.</translation>
    </message>
    <message>
        <source>Shares cannot be sold in turn 1.</source>
        <translation>In Durchgang 1 können keine Aktien verkauft werden.</translation>
    </message>
    <message>
        <source>That cannot be done now: the next thing is to {step}.</source>
        <translation>Das geht jetzt nicht. Als Nächstes heißt es: {step}.</translation>
    </message>
    <message>
        <source>That costs {price}, and {operator} has {cash}.</source>
        <translation>{operator} hat {cash}, doch das kostet {price}.</translation>
    </message>
    <message>
        <source>That costs {price}, and {player} has {cash}.</source>
        <translation>Das kostet {price}, und {player} hat {cash}.</translation>
    </message>
    <message>
        <source>That number of cards of size {size} cannot be left in phase {phase}.</source>
        <translation>Diese Anzahl Karten der Größe {size} kann in Phase {phase} nicht übrig sein.</translation>
    </message>
    <message>
        <source>That takes more than the {count} cards of size {size} that there are.</source>
        <translation>Dafür reichen die {count} Karten der Größe {size} nicht, die es gibt.</translation>
    </message>
    <message>
        <source>The auction for {company} has to end first.</source>
        <translation>Erst muss die Versteigerung der {company} enden.</translation>
    </message>
    <message>
        <source>The bank does not sell a {piece} now.</source>
        <translation>{piece}: Das verkauft die Bank jetzt nicht.</translation>
    </message>
    <message>
        <source>The bid must be at least {low}.</source>
        <translation>Das Gebot muss mindestens {low} betragen.</translation>
    </message>
    <message>
        <source>The colour of tile {tile} is not in play yet.</source>
        <translation>Die Farbe von Gleisteil {tile} ist noch nicht im Spiel.</translation>
    </message>
    <message>
        <source>The colour of tile {tile} on {hex} is not in play in this phase.</source>
        <translation>Die Farbe von Gleisteil {tile} auf {hex} ist in dieser Phase nicht im Spiel.</translation>
    </message>
    <message>
        <source>The concession route of {company} has to run through {hex}.</source>
        <translation>Die Konzessionsstrecke der {company} muss durch {hex} führen.</translation>
    </message>
    <message>
        <source>The diesel must run the concession route {route}, whole and no longer.</source>
        <translation>Der Dieseltriebwagen muss die Konzessionsstrecke {route} befahren, ganz und nicht darüber hinaus.</translation>
    </message>
    <message>
        <source>The diesel&apos;s route {route} cannot end on {hex}: both ends need the railway&apos;s marker.</source>
        <translation>Die Strecke {route} des Dieseltriebwagens kann nicht auf {hex} enden: Beide Enden brauchen einen Bahnhofsmarker der Bahn.</translation>
    </message>
    <message>
        <source>The diesel&apos;s route {route} visits {hex}, which cannot be reached from a home or from the concession route.</source>
        <translation>Die Strecke {route} des Dieseltriebwagens fährt {hex} an, das weder von einem Heimatbahnhof noch von der Konzessionsstrecke aus erreichbar ist.</translation>
    </message>
    <message>
        <source>The edit changes nothing.</source>
        <translation>Der Eingriff ändert nichts.</translation>
    </message>
    <message>
        <source>The first player must buy one item.</source>
        <translation>Der erste Spieler muss ein Angebot kaufen.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Die Partie ist zu Ende.</translation>
    </message>
    <message>
        <source>The last tile {tile} is reserved for a concession route.</source>
        <translation>Das letzte Gleisteil {tile} ist für eine Konzessionsstrecke reserviert.</translation>
    </message>
    <message>
        <source>The last turn is fixed from phase {phase} on, and is this turn or one of the next two.</source>
        <translation>Der letzte Durchgang steht ab Phase {phase} fest; es ist dieser oder einer der nächsten beiden.</translation>
    </message>
    <message>
        <source>The marker of {company} on {hex} is always active.</source>
        <translation>Der Bahnhofsmarker der {company} auf {hex} ist immer aktiv.</translation>
    </message>
    <message>
        <source>The mine for the switcher must be named.</source>
        <translation>Das Werk für die Werkslok muss genannt werden.</translation>
    </message>
    <message>
        <source>The most shares that the treasury of {company} can hold now is {count}.</source>
        <translation>Höchstzahl der Aktien, die {company} jetzt im Eigenbestand haben kann: {count}.</translation>
    </message>
    <message>
        <source>The player order must name each player once.</source>
        <translation>Die Spielerreihenfolge muss jeden Spieler einmal nennen.</translation>
    </message>
    <message>
        <source>The player&apos;s shares of {company} number only {count}.</source>
        <translation>Von den Aktien der {company} hält der Spieler nur {count}.</translation>
    </message>
    <message>
        <source>The pool has no share of {company}.</source>
        <translation>Im Pool liegt keine Aktie der {company}.</translation>
    </message>
    <message>
        <source>The president must keep 20% of {company} while its concession is pending.</source>
        <translation>Der Direktor muss 20&#xa0;% der {company} behalten, solange die Konzession unerfüllt ist.</translation>
    </message>
    <message>
        <source>The president must keep 20% of {company}, since nobody else holds 20%.</source>
        <translation>Der Direktor muss 20&#xa0;% der {company} behalten, da niemand sonst 20&#xa0;% hält.</translation>
    </message>
    <message>
        <source>The president of {company} must hold the most shares, and at least {count}.</source>
        <translation>Der Direktor der {company} muss die meisten Aktien halten, mindestens aber {count}.</translation>
    </message>
    <message>
        <source>The price must be from {low} to {high}.</source>
        <translation>Der Preis muss zwischen {low} und {high} liegen.</translation>
    </message>
    <message>
        <source>The route {route} cannot end on {hex}: an end needs the railway&apos;s marker, or an unblocked stop with a factory or an open mine.</source>
        <translation>Die Strecke {route} kann nicht auf {hex} enden: Ein Ende braucht einen Bahnhofsmarker der Bahn oder einen nicht blockierten Halt mit einer Fabrik oder einem offenen Werk.</translation>
    </message>
    <message>
        <source>The route {route} does not follow track from stop to stop.</source>
        <translation>Die Strecke {route} folgt nicht den Gleisen von Halt zu Halt.</translation>
    </message>
    <message>
        <source>The route {route} has no stop with the railway&apos;s marker.</source>
        <translation>Die Strecke {route} hat keinen Halt mit einem Bahnhofsmarker der Bahn.</translation>
    </message>
    <message>
        <source>The route {route} passes through the blocked stop on {hex}.</source>
        <translation>Die Strecke {route} führt durch den blockierten Halt auf {hex}.</translation>
    </message>
    <message>
        <source>The route {route} passes through the town of {hex}.</source>
        <translation>Die Strecke {route} führt durch die Stadt {hex}.</translation>
    </message>
    <message>
        <source>The route {route} uses the state railway.</source>
        <translation>Die Strecke {route} benutzt die Staatsbahn.</translation>
    </message>
    <message>
        <source>The route {route} uses track that another route has.</source>
        <translation>Die Strecke {route} benutzt Gleise, die schon eine andere Strecke belegt.</translation>
    </message>
    <message>
        <source>The route {route} visits a stop twice.</source>
        <translation>Die Strecke {route} fährt einen Halt zweimal an.</translation>
    </message>
    <message>
        <source>The route {route} visits both stops of a hex.</source>
        <translation>Die Strecke {route} fährt beide Halte eines Felds an.</translation>
    </message>
    <message>
        <source>The routes of the {piece} do not hang together by unblocked stops.</source>
        <translation>{piece}: Die Strecken hängen nicht über Halte zusammen, die nicht blockiert sind.</translation>
    </message>
    <message>
        <source>The supply has no tile {tile} left.</source>
        <translation>Im Vorrat ist kein Gleisteil {tile} mehr.</translation>
    </message>
    <message>
        <source>The track of {company} does not lead to this stop on {hex}.</source>
        <translation>Die Gleise der {company} führen nicht zu diesem Halt auf {hex}.</translation>
    </message>
    <message>
        <source>The track of {operator} does not lead to {hex}.</source>
        <translation>{operator} erreicht {hex} nicht über Gleise.</translation>
    </message>
    <message>
        <source>The treasury of {company} has no share left.</source>
        <translation>Die {company} hat keine Aktie mehr im Eigenbestand.</translation>
    </message>
    <message>
        <source>There is no concession auction in turn 1, or with nothing on offer.</source>
        <translation>In Durchgang 1 und ohne Angebote gibt es keine Konzessionsversteigerung.</translation>
    </message>
    <message>
        <source>There is no concession or option of {company} to hold now.</source>
        <translation>Für die {company} gibt es jetzt keine Konzession oder Option.</translation>
    </message>
    <message>
        <source>These mines have no switchers to swap.</source>
        <translation>Diese Werke haben keine Werksloks zum Tauschen.</translation>
    </message>
    <message>
        <source>These routes earn {amount}, not {recorded}.</source>
        <translation>Diese Strecken bringen {amount}, nicht {recorded}.</translation>
    </message>
    <message>
        <source>These shares do not add up to a number that {company} can have now.</source>
        <translation>Diese Aktien ergeben zusammen keine Anzahl, die {company} jetzt haben kann.</translation>
    </message>
    <message>
        <source>This circle on {hex} must stay empty until {company} has built its concession route.</source>
        <translation>Dieser Bahnhofskreis auf {hex} muss leer bleiben, bis die {company} die Konzessionsstrecke gebaut hat.</translation>
    </message>
    <message>
        <source>This game has no such thing as “{name}”.</source>
        <translation>„{name}“ gibt es in diesem Spiel nicht.</translation>
    </message>
    <message>
        <source>This step cannot be passed: you have to {step}.</source>
        <translation>Bei diesem Schritt kannst du nicht passen: Du musst {step}.</translation>
    </message>
    <message>
        <source>This stop on {hex} has no empty circle.</source>
        <translation>Dieser Halt auf {hex} hat keinen leeren Bahnhofskreis.</translation>
    </message>
    <message>
        <source>Tile {tile} does not match {hex} in label, frame and stops.</source>
        <translation>Gleisteil {tile} passt in Kennbuchstabe, Rahmen und Halten nicht zu {hex}.</translation>
    </message>
    <message>
        <source>Tile {tile} is not of the next colour for {hex}.</source>
        <translation>Gleisteil {tile} hat nicht die nächste Farbe für {hex}.</translation>
    </message>
    <message>
        <source>Turned this way, tile {tile} does not keep the track on {hex} as it is.</source>
        <translation>So gedreht erhält Gleisteil {tile} die Gleise auf {hex} nicht, wie sie sind.</translation>
    </message>
    <message>
        <source>Turned this way, tile {tile} would lead off the board, over a border or into a blank side.</source>
        <translation>So gedreht würde Gleisteil {tile} vom Spielplan, über eine Grenze oder an eine leere Kante führen.</translation>
    </message>
    <message>
        <source>While its concession is pending, {company} may buy only a train of size {size} or more.</source>
        <translation>Solange die Konzession unerfüllt ist, darf die {company} nur eine Lok mindestens der Größe {size} kaufen.</translation>
    </message>
    <message>
        <source>With this number of shares {company} has room for {count} mines.</source>
        <translation>Mit dieser Aktienzahl hat die {company} Platz für {count} Werke.</translation>
    </message>
    <message>
        <source>{company} already has a marker on {hex}.</source>
        <translation>Die {company} hat schon einen Bahnhofsmarker auf {hex}.</translation>
    </message>
    <message>
        <source>{company} can pay for a train, so it must buy one.</source>
        <translation>Die {company} kann eine Lok bezahlen und muss daher eine kaufen.</translation>
    </message>
    <message>
        <source>{company} cannot be founded before phase {phase}.</source>
        <translation>Die {company} kann nicht vor Phase {phase} gegründet werden.</translation>
    </message>
    <message>
        <source>{company} cannot grow while its treasury or the pool holds one of its shares.</source>
        <translation>Die {company} kann nicht aufstocken, solange eine ihrer Aktien im Eigenbestand oder im Pool liegt.</translation>
    </message>
    <message>
        <source>{company} does not own the train that is to run.</source>
        <translation>Die {company} besitzt die Lok nicht, die fahren soll.</translation>
    </message>
    <message>
        <source>{company} exists already.</source>
        <translation>Die {company} gibt es schon.</translation>
    </message>
    <message>
        <source>{company} has no inactive marker at this stop on {hex}.</source>
        <translation>Die {company} hat an diesem Halt auf {hex} keinen inaktiven Bahnhofsmarker.</translation>
    </message>
    <message>
        <source>{company} has no marker on {hex}.</source>
        <translation>Die {company} hat keinen Bahnhofsmarker auf {hex}.</translation>
    </message>
    <message>
        <source>{company} has no room for another mine.</source>
        <translation>Die {company} hat keinen Platz für ein weiteres Werk.</translation>
    </message>
    <message>
        <source>{company} has no station marker left.</source>
        <translation>Die {company} hat keinen Bahnhofsmarker mehr.</translation>
    </message>
    <message>
        <source>{company} has not been founded.</source>
        <translation>Die {company} ist noch nicht gegründet.</translation>
    </message>
    <message>
        <source>{company} has not floated, so it has no markers or equipment and has had no turn.</source>
        <translation>Die {company} ist nicht in Betrieb, hat also weder Marker noch Ausrüstung und war noch nicht am Zug.</translation>
    </message>
    <message>
        <source>{company} has ten shares already.</source>
        <translation>Die {company} hat schon zehn Aktien.</translation>
    </message>
    <message>
        <source>{company} is always in play, with one train, no other equipment and no president.</source>
        <translation>Die {company} ist immer im Spiel, mit einer Lok, ohne weitere Ausrüstung und ohne Direktor.</translation>
    </message>
    <message>
        <source>{company} is in receivership, and does nothing but earn.</source>
        <translation>Die {company} steht unter Zwangsverwaltung und erzielt nur noch Einnahmen.</translation>
    </message>
    <message>
        <source>{company} is in receivership: only the holder of its option can buy it.</source>
        <translation>Die {company} steht unter Zwangsverwaltung: Nur der Inhaber der Option kann ihre Aktien kaufen.</translation>
    </message>
    <message>
        <source>{company} keeps its home marker on {hex}.</source>
        <translation>Die {company} behält den Marker im Heimatbahnhof auf {hex}.</translation>
    </message>
    <message>
        <source>{company} must build its concession route, and may lay no other tile now.</source>
        <translation>Die {company} muss die Konzessionsstrecke bauen und darf in diesem Zug nichts anderes legen.</translation>
    </message>
    <message>
        <source>{company} must keep a train of size {size} or more.</source>
        <translation>Die {company} muss eine Lok mindestens der Größe {size} behalten.</translation>
    </message>
    <message>
        <source>{company} needs at least two mines.</source>
        <translation>Die {company} braucht mindestens zwei Werke.</translation>
    </message>
    <message>
        <source>{company} needs {cost} to build its concession route.</source>
        <translation>Die {company} braucht {cost} für den Bau der Konzessionsstrecke.</translation>
    </message>
    <message>
        <source>{company} owns no equipment before its first turn.</source>
        <translation>Die {company} besitzt vor dem ersten Zug keine Ausrüstung.</translation>
    </message>
    <message>
        <source>{company} takes only Vor-Harz mines.</source>
        <translation>Die {company} nimmt nur Vorharz-Werke auf.</translation>
    </message>
    <message>
        <source>{hex} is grey, and takes no tile.</source>
        <translation>{hex} ist grau und nimmt kein Gleisteil auf.</translation>
    </message>
    <message>
        <source>{hex} takes no tile before phase {phase}.</source>
        <translation>{hex} nimmt vor Phase {phase} kein Gleisteil auf.</translation>
    </message>
    <message>
        <source>{hex} takes the tile that is named or reserved for it, turned to carry the route of {company}.</source>
        <translation>Auf {hex} gehört das dafür genannte oder reservierte Gleisteil, so gedreht, dass es die Strecke der {company} trägt.</translation>
    </message>
    <message>
        <source>{mine} belongs to {company}, and a mine never leaves a company.</source>
        <translation>{mine} gehört zur {company}, und ein Werk verlässt eine Gesellschaft nie.</translation>
    </message>
    <message>
        <source>{mine} does not belong to {operator}.</source>
        <translation>{operator} besitzt {mine} nicht.</translation>
    </message>
    <message>
        <source>{mine} has no equipment while it belongs to the bank.</source>
        <translation>{mine} hat keine Ausrüstung, solange es der Bank gehört.</translation>
    </message>
    <message>
        <source>{mine} is connected, and lays no more track.</source>
        <translation>{mine} ist angeschlossen und baut keine Gleise mehr.</translation>
    </message>
    <message>
        <source>{mine} is not a second independent mine.</source>
        <translation>{mine} ist kein zweites selbstständiges Werk.</translation>
    </message>
    <message>
        <source>{mine} is not one of the founder&apos;s independent mines.</source>
        <translation>{mine} ist kein selbstständiges Werk des Gründers.</translation>
    </message>
    <message>
        <source>{operator} cannot have a {piece} before phase {phase}.</source>
        <translation>{piece}: Das kann {operator} nicht vor Phase {phase} haben.</translation>
    </message>
    <message>
        <source>{operator} cannot own a {piece}.</source>
        <translation>{piece}: Das kann {operator} nicht besitzen.</translation>
    </message>
    <message>
        <source>{operator} cannot take up its turn where it has to {step}.</source>
        <translation>{operator} kann den Zug nicht bei diesem Schritt aufnehmen: {step}.</translation>
    </message>
    <message>
        <source>{operator} could not reach all the new track on {hex}.</source>
        <translation>{operator} könnte nicht alle neuen Gleise auf {hex} erreichen.</translation>
    </message>
    <message>
        <source>{operator} has no machine smaller than a {piece}.</source>
        <translation>{operator} hat keine Maschine, die kleiner ist als eine {piece}.</translation>
    </message>
    <message>
        <source>{operator} has no payout to choose.</source>
        <translation>{operator} hat keine Ausschüttung zu wählen.</translation>
    </message>
    <message>
        <source>{operator} has no treasury of its own.</source>
        <translation>{operator} hat keine eigene Kasse.</translation>
    </message>
    <message>
        <source>{operator} has no {piece} to part with.</source>
        <translation>{piece}: Das hat {operator} nicht abzugeben.</translation>
    </message>
    <message>
        <source>{operator} is not on offer.</source>
        <translation>{operator} ist nicht im Angebot.</translation>
    </message>
    <message>
        <source>{operator} takes no operating turns now.</source>
        <translation>{operator} nimmt derzeit nicht an Betriebsrunden teil.</translation>
    </message>
    <message>
        <source>{player} must keep the {price} of the highest bid.</source>
        <translation>{player} muss die {price} des Höchstgebots behalten.</translation>
    </message>
    <message>
        <source>{price} is not a starting price.</source>
        <translation>{price} ist kein Startkurs.</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>Nothing has happened since your last turn.</source>
        <translation>Seit deinem letzten Zug ist nichts geschehen.</translation>
    </message>
    <message>
        <source>Replay {number} of {count}</source>
        <translation>Abspielen: {number} von {count}</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>As played: {played}
With the better move: {better}</source>
        <translation>Wie gespielt: {played}
Mit dem besseren Zug: {better}</translation>
    </message>
    <message>
        <source>Auction</source>
        <translation>Versteigerung</translation>
    </message>
    <message>
        <source>Auctions</source>
        <translation>Versteigerungen</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>Better: {moves}</source>
        <translation>Besser: {moves}</translation>
    </message>
    <message>
        <source>Chance to win</source>
        <translation>Siegchance</translation>
    </message>
    <message>
        <source>Chances and losses are the computer&apos;s estimates. A loss counts in final lead over the others&apos; mean. Missed revenue and the figures in a reason are exact.</source>
        <translation>Chancen und Verluste sind Schätzungen des Computers. Ein Verlust zählt als Vorsprung am Ende vor dem Mittel der anderen. Entgangene Einnahmen und die Zahlen einer Begründung sind exakt.</translation>
    </message>
    <message>
        <source>Costliest decisions</source>
        <translation>Teuerste Fehler</translation>
    </message>
    <message>
        <source>Declined</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Eingriff</translation>
    </message>
    <message>
        <source>Equipment</source>
        <translation>Ausrüstung</translation>
    </message>
    <message>
        <source>Exactly {missed} of revenue missed. Final lead: {gap}.</source>
        <translation>Genau {missed} an Einnahmen entgangen. Vorsprung am Ende: {gap}.</translation>
    </message>
    <message>
        <source>Final lead: {gap}, by {count} playouts of each move.</source>
        <translation>Vorsprung am Ende: {gap}, jeder Zug {count}-mal durchgespielt.</translation>
    </message>
    <message>
        <source>Good move</source>
        <translation>Guter Zug</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Helps a rival</source>
        <translation>Hilft einem Gegner</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>Losses by kind, in M</source>
        <translation>Verluste nach Art, in M</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Zug</translation>
    </message>
    <message>
        <source>Move {number}</source>
        <translation>Zug {number}</translation>
    </message>
    <message>
        <source>No mistake after all: {gap}, by {count} playouts of each move.</source>
        <translation>Doch kein Fehler: {gap}, jeder Zug {count}-mal durchgespielt.</translation>
    </message>
    <message>
        <source>Payouts</source>
        <translation>Ausschüttungen</translation>
    </message>
    <message>
        <source>Phase {phase}</source>
        <translation>Phase {phase}</translation>
    </message>
    <message>
        <source>Played: {moves}</source>
        <translation>Gespielt: {moves}</translation>
    </message>
    <message>
        <source>Playouts bear out no mistake.</source>
        <translation>Das Durchspielen bestätigt keinen Fehler.</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Kurs</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Review · {moment}</source>
        <translation>Auswertung · {moment}</translation>
    </message>
    <message>
        <source>Run for {amount}</source>
        <translation>Für {amount} fahren</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Fahrten</translation>
    </message>
    <message>
        <source>Setback</source>
        <translation>Rückschlag</translation>
    </message>
    <message>
        <source>Shares</source>
        <translation>Aktien</translation>
    </message>
    <message>
        <source>Start auction</source>
        <translation>Startversteigerung</translation>
    </message>
    <message>
        <source>Stock round ahead</source>
        <translation>Vor der Aktienrunde</translation>
    </message>
    <message>
        <source>That is as good as the move in the game: {gap}.</source>
        <translation>Das ist so gut wie der Zug in der Partie: {gap}.</translation>
    </message>
    <message>
        <source>That is better than the move in the game: {gap}.</source>
        <translation>Das ist besser als der Zug in der Partie: {gap}.</translation>
    </message>
    <message>
        <source>That is the same move as in the game.</source>
        <translation>Das ist derselbe Zug wie in der Partie.</translation>
    </message>
    <message>
        <source>That is worse than the move in the game: {gap}.</source>
        <translation>Das ist schlechter als der Zug in der Partie: {gap}.</translation>
    </message>
    <message>
        <source>The better move does without this: {played}</source>
        <translation>Der bessere Zug verzichtet darauf: {played}</translation>
    </message>
    <message>
        <source>The chance of {player} goes from {before}% to {after}%.</source>
        <translation>Die Chance von {player} geht von {before} % auf {after} %.</translation>
    </message>
    <message>
        <source>The same is done in another way.</source>
        <translation>Dasselbe geschieht auf andere Weise.</translation>
    </message>
    <message>
        <source>The same mistake again costs {loss} more ({moves}).</source>
        <translation>Derselbe Fehler kostet weitere {loss} ({moves}).</translation>
    </message>
    <message>
        <source>The tile is turned another way.</source>
        <translation>Das Gleisteil ist anders gedreht.</translation>
    </message>
    <message>
        <source>This is missed: {better}</source>
        <translation>Das wird versäumt: {better}</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>Gleisbau</translation>
    </message>
    <message>
        <source>Treasury</source>
        <translation>Kasse</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Durchgang</translation>
    </message>
    <message>
        <source>Turning points</source>
        <translation>Wendepunkte</translation>
    </message>
    <message>
        <source>What counts now is who can form companies and buy shares.</source>
        <translation>Jetzt zählt, wer Gesellschaften gründen und Aktien kaufen kann.</translation>
    </message>
    <message>
        <source>{operator} last paid out nothing.</source>
        <translation>{operator} hat zuletzt nichts ausgeschüttet.</translation>
    </message>
    <message>
        <source>{operator} last paid out {paid}.</source>
        <translation>{operator} hat zuletzt {paid} ausgeschüttet.</translation>
    </message>
    <message>
        <source>{shown} of {count} companies</source>
        <translation>{shown} von {count} Gesellschaften</translation>
    </message>
</context>
<context>
    <name>ReviewWindow</name>
    <message>
        <source>By kind</source>
        <translation>Nach Art</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Chance to win</source>
        <translation>Siegchance</translation>
    </message>
    <message>
        <source>Decisions judged</source>
        <translation>Beurteilte Züge</translation>
    </message>
    <message>
        <source>Decisions judged: {done} of {total}.</source>
        <translation>Beurteilte Züge: {done} von {total}.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Nächster Fehler</translation>
    </message>
    <message>
        <source>PDF…</source>
        <translation>PDF…</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>Previous mistake</source>
        <translation>Voriger Fehler</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drucken…</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Auswertung</translation>
    </message>
    <message>
        <source>Review the present line</source>
        <translation>Aktuelle Variante auswerten</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Fahrten</translation>
    </message>
    <message>
        <source>Some could not be judged.</source>
        <translation>Einige ließen sich nicht beurteilen.</translation>
    </message>
    <message>
        <source>You play {player} against the computer, in a variation of its own. The game stays as it was played.</source>
        <translation>Du spielst als {player} gegen den Computer, in einer eigenen Variante. Die Partie bleibt, wie sie gespielt wurde.</translation>
    </message>
</context>
<context>
    <name>RoundPage</name>
    <message>
        <source>Any number</source>
        <translation>Beliebig viele</translation>
    </message>
    <message>
        <source>As it is</source>
        <translation>Unverändert</translation>
    </message>
    <message>
        <source>At step</source>
        <translation>Bei Schritt</translation>
    </message>
    <message>
        <source>Cards left</source>
        <translation>Übrige Karten</translation>
    </message>
    <message>
        <source>Last turn</source>
        <translation>Letzter Durchgang</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Start of its turn</source>
        <translation>Beginn des Zugs</translation>
    </message>
    <message>
        <source>To act</source>
        <translation>Am Zug</translation>
    </message>
    <message>
        <source>To set up a position, choose the phase first and the round last: a step that offers no choice is played at once.</source>
        <translation>Um eine Stellung aufzubauen, wähle zuerst die Phase und zuletzt die Runde: Ein Schritt ohne Wahl wird sofort gespielt.</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Durchgang</translation>
    </message>
    <message>
        <source>Whoever is first</source>
        <translation>Wer zuerst kommt</translation>
    </message>
    <message>
        <source>{count} of size {size}</source>
        <translation>{count} der Größe {size}</translation>
    </message>
</context>
<context>
    <name>RouteList</name>
    <message>
        <source>Let {route} count first on a hex with two stops</source>
        <translation>{route} auf einem Feld mit zwei Halten zuerst zählen lassen</translation>
    </message>
    <message>
        <source>Pin {route} to the next train</source>
        <translation>{route} an die nächste Lok heften</translation>
    </message>
    <message>
        <source>Pin {route} with its train</source>
        <translation>{route} mit ihrer Lok anheften</translation>
    </message>
    <message>
        <source>Remove {route}</source>
        <translation>{route} entfernen</translation>
    </message>
    <message>
        <source>Routes</source>
        <translation>Strecken</translation>
    </message>
    <message>
        <source>Unpin {route}</source>
        <translation>{route} lösen</translation>
    </message>
    <message>
        <source>routes: {count} of {size}</source>
        <translation>Strecken: {count} von {size}</translation>
    </message>
</context>
<context>
    <name>RuleBook</name>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Nicht gefunden</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Search for a word or a rule&apos;s number</source>
        <translation>Ein Wort oder die Nummer einer Regel suchen</translation>
    </message>
    <message>
        <source>{number} of {count}</source>
        <translation>{number} von {count}</translation>
    </message>
</context>
<context>
    <name>RunComparison</name>
    <message>
        <source>As it is now</source>
        <translation>Wie jetzt</translation>
    </message>
    <message>
        <source>Profit</source>
        <translation>Gewinn</translation>
    </message>
    <message>
        <source>Revenue</source>
        <translation>Einnahmen</translation>
    </message>
    <message>
        <source>Searching for the best runs…</source>
        <translation>Die besten Fahrten werden gesucht…</translation>
    </message>
    <message>
        <source>The plan brings {gain} a round.</source>
        <translation>Der Plan bringt {gain} je Runde.</translation>
    </message>
    <message>
        <source>These trains and the plan</source>
        <translation>Diese Loks und der Plan</translation>
    </message>
    <message>
        <source>These trains cannot run the concession routes.</source>
        <translation>Diese Loks können die Konzessionsstrecken nicht befahren.</translation>
    </message>
    <message>
        <source>These trains, no plan</source>
        <translation>Diese Loks, ohne Plan</translation>
    </message>
</context>
<context>
    <name>RunControls</name>
    <message>
        <source>Best run</source>
        <translation>Beste Fahrt</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Draw for:</source>
        <translation>Zeichnen für:</translation>
    </message>
    <message>
        <source>Draw routes for the diesel</source>
        <translation>Strecken für den Dieseltriebwagen zeichnen</translation>
    </message>
    <message>
        <source>Draw routes for the trains</source>
        <translation>Strecken für die Loks zeichnen</translation>
    </message>
    <message>
        <source>Keep active:</source>
        <translation>Aktiv halten:</translation>
    </message>
    <message>
        <source>Keep the marker on {stop} active</source>
        <translation>Den Bahnhofsmarker auf {stop} aktiv halten</translation>
    </message>
    <message>
        <source>Leave only the concession routes</source>
        <translation>Nur die Konzessionsstrecken übrig lassen</translation>
    </message>
    <message>
        <source>Next way</source>
        <translation>Nächster Weg</translation>
    </message>
    <message>
        <source>Optimise the rest</source>
        <translation>Rest optimieren</translation>
    </message>
    <message>
        <source>Run for {amount}</source>
        <translation>Für {amount} fahren</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Stop the search</source>
        <translation>Die Suche anhalten</translation>
    </message>
    <message>
        <source>Take this way</source>
        <translation>Diesen Weg</translation>
    </message>
    <message>
        <source>The best run with your pins</source>
        <translation>Die beste Fahrt mit allem, was du angeheftet hast</translation>
    </message>
    <message>
        <source>The best run, without any pins</source>
        <translation>Die beste Fahrt, ohne Angeheftetes</translation>
    </message>
    <message>
        <source>The railway cannot pay this loss.</source>
        <translation>Die Bahn kann diesen Verlust nicht tragen.</translation>
    </message>
    <message>
        <source>This run misses {stops}. Choose “Optimise the rest” to go there.</source>
        <translation>Diese Fahrt lässt {stops} aus. Wähle „Rest optimieren“, um dorthin zu fahren.</translation>
    </message>
    <message>
        <source>diesel</source>
        <translation>Diesel</translation>
    </message>
    <message>
        <source>trains</source>
        <translation>Loks</translation>
    </message>
</context>
<context>
    <name>RunEditor</name>
    <message>
        <source>No legal run has all that is pinned. Take a pin away and try again.</source>
        <translation>Keine erlaubte Fahrt enthält alles Angeheftete. Löse etwas davon und versuche es noch einmal.</translation>
    </message>
</context>
<context>
    <name>RunList</name>
    <message>
        <source>Best</source>
        <translation>Beste</translation>
    </message>
    <message>
        <source>No railway has run yet.</source>
        <translation>Noch ist keine Bahn gefahren.</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Gespielt</translation>
    </message>
    <message>
        <source>Railway</source>
        <translation>Bahn</translation>
    </message>
    <message>
        <source>Runs of the game</source>
        <translation>Die Fahrten der Partie</translation>
    </message>
    <message>
        <source>Runs short of the best: {count} of {total}, by {amount} in all.</source>
        <translation>Fahrten unter der besten: {count} von {total}, um insgesamt {amount}.</translation>
    </message>
    <message>
        <source>Short</source>
        <translation>Fehlt</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Durchgang</translation>
    </message>
</context>
<context>
    <name>RunTool</name>
    <message>
        <source>A railway in receivership makes the best run there is.</source>
        <translation>Eine Bahn unter Zwangsverwaltung macht die bestmögliche Fahrt.</translation>
    </message>
    <message>
        <source>Finish the route that you have begun, or press Esc to drop it.</source>
        <translation>Beende die begonnene Strecke oder verwirf sie mit Esc.</translation>
    </message>
    <message>
        <source>Several routes meet here. Remove one where it runs alone, or by its row.</source>
        <translation>Hier treffen sich mehrere Strecken. Entferne eine dort, wo sie allein verläuft, oder über ihre Zeile.</translation>
    </message>
    <message>
        <source>The new route replaces {routes}. Backspace takes that back.</source>
        <translation>Die neue Strecke ersetzt {routes}. Die Rücktaste nimmt das zurück.</translation>
    </message>
    <message>
        <source>The run has the route {route} already.</source>
        <translation>Die Fahrt enthält die Strecke {route} schon.</translation>
    </message>
</context>
<context>
    <name>Runs</name>
    <message>
        <source>A route can only pass here. Click its ends, at ringed stops.</source>
        <translation>Hier kann eine Strecke nur durchfahren. Klicke auf ihre Enden, an umkreisten Halten.</translation>
    </message>
    <message>
        <source>From {place}: click the other end, at a ringed stop.</source>
        <translation>Ab {place}: Klicke auf das andere Ende, einen umkreisten Halt.</translation>
    </message>
    <message>
        <source>Local train {amount}</source>
        <translation>Ortsverkehr {amount}</translation>
    </message>
    <message>
        <source>Loss {amount}</source>
        <translation>Verlust {amount}</translation>
    </message>
    <message>
        <source>Maintenance {amount}</source>
        <translation>Wartung {amount}</translation>
    </message>
    <message>
        <source>No legal route joins {hex} to the places that you have clicked.</source>
        <translation>Keine erlaubte Strecke verbindet {hex} mit den angeklickten Orten.</translation>
    </message>
    <message>
        <source>No legal route of a train visits this stop on {hex}.</source>
        <translation>Keine erlaubte Strecke einer Lok fährt diesen Halt auf {hex} an.</translation>
    </message>
    <message>
        <source>No legal route of the diesel visits this stop on {hex}.</source>
        <translation>Keine erlaubte Strecke des Dieseltriebwagens fährt diesen Halt auf {hex} an.</translation>
    </message>
    <message>
        <source>No run earns more.</source>
        <translation>Keine Fahrt bringt mehr.</translation>
    </message>
    <message>
        <source>Profit {amount}</source>
        <translation>Gewinn {amount}</translation>
    </message>
    <message>
        <source>Still searching. This is the best so far…</source>
        <translation>Die Suche läuft noch. Dies ist die bisher beste Fahrt…</translation>
    </message>
    <message>
        <source>The best run earns {best}.</source>
        <translation>Die beste Fahrt bringt {best}.</translation>
    </message>
    <message>
        <source>The best run is not known.</source>
        <translation>Die beste Fahrt ist nicht bekannt.</translation>
    </message>
    <message>
        <source>The run is made as soon as the search ends…</source>
        <translation>Gefahren wird, sobald die Suche endet…</translation>
    </message>
    <message>
        <source>The search found {best} so far. A better run may exist.</source>
        <translation>Die Suche hat bisher {best} gefunden. Es kann eine bessere Fahrt geben.</translation>
    </message>
    <message>
        <source>There are {count} ways. Click a place between, or an end again for the way shown.</source>
        <translation>Es gibt {count} Wege. Klicke auf einen Ort dazwischen oder für den gezeigten Weg noch einmal auf ein Ende.</translation>
    </message>
    <message>
        <source>To add a route, click its two ends on the board.</source>
        <translation>Für eine weitere Strecke klicke auf dem Spielplan ihre beiden Enden an.</translation>
    </message>
    <message>
        <source>With {route} the run earns {amount} ({gain}).</source>
        <translation>Mit {route} bringt die Fahrt {amount} ({gain}).</translation>
    </message>
    <message>
        <source>{gap} below the best run of {best}.</source>
        <translation>{gap} weniger als die beste Fahrt mit {best}.</translation>
    </message>
    <message>
        <source>{size}T</source>
        <translation>{size}L</translation>
    </message>
</context>
<context>
    <name>SaveDialog</name>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>These files exist already:</source>
        <translation>Diese Dateien gibt es schon:</translation>
    </message>
    <message>
        <source>This file exists already:</source>
        <translation>Diese Datei gibt es schon:</translation>
    </message>
</context>
<context>
    <name>Scoring</name>
    <message>
        <source>A run earns once per hex, and nothing at a stop that other railways fill</source>
        <translation>Eine Fahrt zählt jedes Feld einmal; ein Halt, den andere Bahnen ganz besetzen, bringt nichts</translation>
    </message>
    <message>
        <source>Concession routes, which their railway must run</source>
        <translation>Konzessionsstrecken, die ihre Bahn fahren muss</translation>
    </message>
    <message>
        <source>Diesel, on top of that: {amount} for each hex where it visits a stop with a circle.</source>
        <translation>Dieseltriebwagen, zusätzlich: {amount} für jedes Feld, in dem er einen Halt mit Kreis anfährt.</translation>
    </message>
    <message>
        <source>Factories and their bonuses</source>
        <translation>Fabriken und ihre Boni</translation>
    </message>
    <message>
        <source>Mines and their multipliers</source>
        <translation>Werke und ihre Faktoren</translation>
    </message>
    <message>
        <source>Trains: the stop&apos;s value if it has the railway&apos;s marker, otherwise {amount} if it has a circle; plus a factory&apos;s bonus; plus an open mine&apos;s multiplier times the size of the largest train that stops there.</source>
        <translation>Loks: mit eigenem Bahnhofsmarker der Wert des Halts, sonst {amount}, wenn er einen Kreis hat; dazu der Bonus einer Fabrik; dazu der Faktor eines offenen Werks mal die Größe der größten Lok, die dort hält.</translation>
    </message>
    <message>
        <source>{number} on {hex} ×{multiplier}</source>
        <translation>{number} auf {hex} ×{multiplier}</translation>
    </message>
    <message>
        <source>{railway} also earns the value of {town} for its local train.</source>
        <translation>Die {railway} erhält für ihren Ortsverkehr außerdem den Wert von {town}.</translation>
    </message>
</context>
<context>
    <name>Seats</name>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Uhr</translation>
    </message>
    <message>
        <source>Colour of player {number}</source>
        <translation>Farbe von Spieler {number}</translation>
    </message>
    <message>
        <source>Computer: {level}</source>
        <translation>Computer: {level}</translation>
    </message>
    <message>
        <source>Fair play</source>
        <translation>Fairplay</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Name of player {number}</source>
        <translation>Name von Spieler {number}</translation>
    </message>
    <message>
        <source>No hint, tutor, gains, plans or review. It holds until the game is over.</source>
        <translation>Kein Tipp, kein Tutor, keine Erträge, Pläne oder Auswertung. Das gilt bis zum Ende der Partie.</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Mensch</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Pink</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>Spieler {number}</translation>
    </message>
    <message>
        <source>Shows how long each person has thought</source>
        <translation>Zeigt die Bedenkzeit jeder Person</translation>
    </message>
    <message>
        <source>Two players are called {name}. Each needs a name of their own.</source>
        <translation>Zwei Spieler heißen {name}. Jeder braucht einen eigenen Namen.</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>Violett</translation>
    </message>
    <message>
        <source>Who plays seat {number}</source>
        <translation>Wer auf Sitz {number} spielt</translation>
    </message>
</context>
<context>
    <name>Session</name>
    <message>
        <source>The cleared marks are back.</source>
        <translation>Die gelöschten Skizzen sind wieder da.</translation>
    </message>
    <message>
        <source>The deleted line is back.</source>
        <translation>Die gelöschte Variante ist wieder da.</translation>
    </message>
</context>
<context>
    <name>ShareTable</name>
    <message>
        <source>A share&apos;s profit, as a part of its price.</source>
        <translation>Der Gewinn einer Aktie im Verhältnis zu ihrem Kurs.</translation>
    </message>
    <message>
        <source>Cash</source>
        <translation>Kasse</translation>
    </message>
    <message>
        <source>Company</source>
        <translation>Gesellschaft</translation>
    </message>
    <message>
        <source>Concessions, options</source>
        <translation>Konzessionen, Optionen</translation>
    </message>
    <message>
        <source>Gain by the end</source>
        <translation>Ertrag bis Ende</translation>
    </message>
    <message>
        <source>Income a round</source>
        <translation>Einnahmen je Runde</translation>
    </message>
    <message>
        <source>Maintenance in phase {phase}</source>
        <translation>Wartung in Phase {phase}</translation>
    </message>
    <message>
        <source>Net worth</source>
        <translation>Vermögen</translation>
    </message>
    <message>
        <source>Next player order</source>
        <translation>Nächste Spielerreihenfolge</translation>
    </message>
    <message>
        <source>Paid in round</source>
        <translation>Ausgeschüttet in</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>Pool</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Kurs</translation>
    </message>
    <message>
        <source>Profit in round</source>
        <translation>Gewinn in Runde</translation>
    </message>
    <message>
        <source>Profit now</source>
        <translation>Gewinn</translation>
    </message>
    <message>
        <source>Selling could raise</source>
        <translation>Verkäufe brächten</translation>
    </message>
    <message>
        <source>Shares</source>
        <translation>Aktien</translation>
    </message>
    <message>
        <source>Switchers</source>
        <translation>Werksloks</translation>
    </message>
    <message>
        <source>Trains or machines</source>
        <translation>Loks oder Maschinen</translation>
    </message>
    <message>
        <source>Treasury</source>
        <translation>Eigenbestand</translation>
    </message>
    <message>
        <source>Value of mines</source>
        <translation>Wert der Werke</translation>
    </message>
    <message>
        <source>Value of shares</source>
        <translation>Wert der Aktien</translation>
    </message>
    <message>
        <source>What one share gains by the end of the game in dividends and in price, if the company pays out today&apos;s profit in each round.</source>
        <translation>Was eine Aktie bis zum Spielende an Dividende und Kurs gewinnt, wenn die Gesellschaft in jeder Runde den heutigen Gewinn ausschüttet.</translation>
    </message>
    <message>
        <source>With today&apos;s trains and map, after maintenance.</source>
        <translation>Mit den heutigen Loks und Gleisen, nach Wartung.</translation>
    </message>
    <message>
        <source>a share</source>
        <translation>je Aktie</translation>
    </message>
    <message>
        <source>in receivership</source>
        <translation>unter Zwangsverwaltung</translation>
    </message>
    <message>
        <source>not floated</source>
        <translation>nicht in Betrieb</translation>
    </message>
    <message>
        <source>yield</source>
        <translation>in %</translation>
    </message>
</context>
<context>
    <name>SheetTab</name>
    <message>
        <source>Money is in Marks, and a crown marks the president. A round’s profit is grey unless all of it was paid out.</source>
        <translation>Alle Beträge sind in Mark, und eine Krone zeigt den Direktor. Der Gewinn einer Runde ist grau, wenn nicht alles ausgeschüttet wurde.</translation>
    </message>
    <message>
        <source>Players against companies</source>
        <translation>Spieler und Gesellschaften</translation>
    </message>
</context>
<context>
    <name>Simulation</name>
    <message>
        <source>A and B are the same rules. Change one of them.</source>
        <translation>A und B sind dieselben Regeln. Ändere eine der beiden Seiten.</translation>
    </message>
    <message>
        <source>A figure rests on all games of its table, or on n of them.</source>
        <translation>Eine Zahl beruht auf allen Partien ihrer Tabelle oder auf n davon.</translation>
    </message>
    <message>
        <source>A star marks a difference that chance hardly explains, even among {count} of them (Bonferroni, 5%).</source>
        <translation>Ein Stern zeigt einen Unterschied, den der Zufall auch unter {count} Vergleichen kaum erklärt (Bonferroni, 5 %).</translation>
    </message>
    <message>
        <source>Begins in turn</source>
        <translation>Beginnt in Durchgang</translation>
    </message>
    <message>
        <source>Brackets and ± give 95% confidence intervals.</source>
        <translation>Klammern und ± geben 95-Prozent-Konfidenzintervalle an.</translation>
    </message>
    <message>
        <source>Built on</source>
        <translation>Bebaut</translation>
    </message>
    <message>
        <source>Buyer won</source>
        <translation>Käufer siegte</translation>
    </message>
    <message>
        <source>Buyer&apos;s lead</source>
        <translation>Käufervorsprung</translation>
    </message>
    <message>
        <source>Changes of the lead</source>
        <translation>Führungswechsel</translation>
    </message>
    <message>
        <source>Choose a figure and 2 to {count} different values, with commas between them.</source>
        <translation>Wähle einen Schlüssel und 2 bis {count} verschiedene Werte, durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Stillgelegt</translation>
    </message>
    <message>
        <source>Concessions</source>
        <translation>Konzessionen</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>Anschluss</translation>
    </message>
    <message>
        <source>Decided in turn</source>
        <translation>Entschieden in Durchgang</translation>
    </message>
    <message>
        <source>Diesel bought</source>
        <translation>Dieseltriebwagen gekauft</translation>
    </message>
    <message>
        <source>Earned by runs</source>
        <translation>Einnahmen der Fahrten</translation>
    </message>
    <message>
        <source>Ended by a share price</source>
        <translation>Ende durch einen Aktienkurs</translation>
    </message>
    <message>
        <source>Floated</source>
        <translation>In Betrieb</translation>
    </message>
    <message>
        <source>Formed</source>
        <translation>Gebildet</translation>
    </message>
    <message>
        <source>From the position in: {round}.</source>
        <translation>Ab der Stellung in: {round}.</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>Games played: {played} of {games}, with seeds from {seed}.</source>
        <translation>Gespielte Partien: {played} von {games}, mit Seeds ab {seed}.</translation>
    </message>
    <message>
        <source>Games that a bot of yours made fail: {count}. They count as lost for it, and are missing from all figures but the wins of seats and levels.</source>
        <translation>Partien, die an einem eigenen Bot gescheitert sind: {count}. Sie gelten für ihn als verloren und fehlen in allen Zahlen außer den Siegen der Sitze und Spielstärken.</translation>
    </message>
    <message>
        <source>Games that failed and are left out: {count}.</source>
        <translation>Fehlgeschlagene und nicht gezählte Partien: {count}.</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>Hexes</source>
        <translation>Felder</translation>
    </message>
    <message>
        <source>In a company</source>
        <translation>In Gesellschaft</translation>
    </message>
    <message>
        <source>Insolvent</source>
        <translation>Insolvent</translation>
    </message>
    <message>
        <source>Largest holder&apos;s gain</source>
        <translation>Ertrag des größten Aktionärs</translation>
    </message>
    <message>
        <source>Largest holder&apos;s lead</source>
        <translation>Vorsprung des größten Aktionärs</translation>
    </message>
    <message>
        <source>Last price</source>
        <translation>Endkurs</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Stärken</translation>
    </message>
    <message>
        <source>MHE shares held at the end</source>
        <translation>MHE-Aktien im Besitz am Ende</translation>
    </message>
    <message>
        <source>Mean final worth</source>
        <translation>Mittleres Endvermögen</translation>
    </message>
    <message>
        <source>Mean or share</source>
        <translation>Mittel oder Anteil</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>Werke</translation>
    </message>
    <message>
        <source>Mining companies</source>
        <translation>Werksgesellschaften</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Operating rounds</source>
        <translation>Betriebsrunden</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>Phasen</translation>
    </message>
    <message>
        <source>Place {number}</source>
        <translation>Startplatz {number}</translation>
    </message>
    <message>
        <source>President won</source>
        <translation>Direktor siegte</translation>
    </message>
    <message>
        <source>Price paid</source>
        <translation>Kaufpreis</translation>
    </message>
    <message>
        <source>Profit</source>
        <translation>Gewinn</translation>
    </message>
    <message>
        <source>Railways</source>
        <translation>Bahnen</translation>
    </message>
    <message>
        <source>Railways floated</source>
        <translation>Bahnen in Betrieb</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Seat {number}</source>
        <translation>Sitz {number}</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>Sitze</translation>
    </message>
    <message>
        <source>Seeds that finished under both rules: {count}.</source>
        <translation>Seeds, die unter beiden Regeln zu Ende kamen: {count}.</translation>
    </message>
    <message>
        <source>Seeds that finished with every value: {count}.</source>
        <translation>Seeds, die mit jedem Wert zu Ende gespielt wurden: {count}.</translation>
    </message>
    <message>
        <source>Shareholders</source>
        <translation>Aktionäre</translation>
    </message>
    <message>
        <source>Sold</source>
        <translation>Verkauft</translation>
    </message>
    <message>
        <source>The game is over. Go back to an earlier move first.</source>
        <translation>Die Partie ist zu Ende. Gehe zuerst zu einem früheren Zug zurück.</translation>
    </message>
    <message>
        <source>The game with seed {seed} came to no end.</source>
        <translation>Die Partie mit Seed {seed} fand kein Ende.</translation>
    </message>
    <message>
        <source>The game with seed {seed} crashed: {detail}.</source>
        <translation>Die Partie mit Seed {seed} ist abgestürzt: {detail}.</translation>
    </message>
    <message>
        <source>The game with seed {seed} hung in a move.</source>
        <translation>Die Partie mit Seed {seed} blieb in einem Zug hängen.</translation>
    </message>
    <message>
        <source>The game with seed {seed} lost its process.</source>
        <translation>Die Partie mit Seed {seed} hat ihren Prozess verloren.</translation>
    </message>
    <message>
        <source>The levels move on by one seat with each seed.</source>
        <translation>Die Spielstärken rücken mit jedem Seed einen Sitz weiter.</translation>
    </message>
    <message>
        <source>The rules of 2009/2011</source>
        <translation>Die Regeln von 2009/2011</translation>
    </message>
    <message>
        <source>The start auction&apos;s items are dealt by lot at face value.</source>
        <translation>Die Werke und Konzessionen der Startversteigerung werden zum Nennwert verlost.</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Durchgänge</translation>
    </message>
    <message>
        <source>Under rules {side} the moves so far would not have led to this position. Go back to an earlier move, or play from the start.</source>
        <translation>Unter den Regeln {side} hätten die bisherigen Züge nicht zu dieser Stellung geführt. Gehe zu einem früheren Zug zurück oder spiele von Anfang an.</translation>
    </message>
    <message>
        <source>Winner&apos;s lead</source>
        <translation>Vorsprung des Siegers</translation>
    </message>
    <message>
        <source>Winning premium</source>
        <translation>Höchster Aufpreis</translation>
    </message>
    <message>
        <source>With a station marker</source>
        <translation>Mit Bahnhofsmarker</translation>
    </message>
    <message>
        <source>{first} to {other}</source>
        <translation>{first} auf {other}</translation>
    </message>
    <message>
        <source>{topic} (games: {count})</source>
        <translation>{topic} (Partien: {count})</translation>
    </message>
</context>
<context>
    <name>SimulationPanel</name>
    <message>
        <source>About {minutes} min left</source>
        <translation>Noch etwa {minutes} Min.</translation>
    </message>
    <message>
        <source>Computer players play many games, on all cores. The results appear here as they come: who wins, how long the game lasts, and how each mine and company does.</source>
        <translation>Computerspieler spielen viele Partien, auf allen Prozessorkernen. Die Ergebnisse erscheinen hier nach und nach: wer gewinnt, wie lange die Partie dauert und wie jedes Werk und jede Gesellschaft abschneidet.</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>Gespielte Partien</translation>
    </message>
    <message>
        <source>Less than a minute left</source>
        <translation>Noch weniger als eine Minute</translation>
    </message>
    <message>
        <source>Play the games</source>
        <translation>Partien spielen</translation>
    </message>
    <message>
        <source>Playing the first games</source>
        <translation>Die ersten Partien laufen</translation>
    </message>
    <message>
        <source>Reports (*.pdf *.svg *.png)</source>
        <translation>Berichte (*.pdf *.svg *.png)</translation>
    </message>
    <message>
        <source>Save CSV…</source>
        <translation>CSV speichern…</translation>
    </message>
    <message>
        <source>Save a row for each game</source>
        <translation>Für jede Partie eine Zeile speichern</translation>
    </message>
    <message>
        <source>Save report…</source>
        <translation>Bericht speichern…</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>Den Bericht speichern</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Angehalten</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>Tabellen (*.csv)</translation>
    </message>
    <message>
        <source>The games cannot be saved: {cause}.</source>
        <translation>Die Partien können nicht gespeichert werden: {cause}.</translation>
    </message>
    <message>
        <source>The games cannot go on: {cause}.</source>
        <translation>Die Partien können nicht weiterlaufen: {cause}.</translation>
    </message>
    <message>
        <source>simulation</source>
        <translation>simulation</translation>
    </message>
    <message>
        <source>{file} cannot be saved: {cause}.</source>
        <translation>{file} kann nicht gespeichert werden: {cause}.</translation>
    </message>
</context>
<context>
    <name>SimulationReport</name>
    <message>
        <source>A bid is only a bot&apos;s opinion, and a buyer may win for other reasons. To tell an item&apos;s worth from its price, have the items dealt by lot (--deal).</source>
        <translation>Ein Gebot ist nur die Meinung eines Computerspielers, und ein Käufer kann aus anderen Gründen gewinnen. Um Wert und Preis zu trennen, lass den Anfang auslosen (--deal).</translation>
    </message>
    <message>
        <source>A place is that in the first player order, which was drawn by lot. The upright line marks an equal share, and a star a finding.</source>
        <translation>Der Startplatz ist die Stelle in der ersten Spielerreihenfolge, die ausgelost wurde. Der senkrechte Strich zeigt einen gleichen Anteil, ein Stern einen Befund.</translation>
    </message>
    <message>
        <source>A place is that in the player order after the premium auction, whose winner has place 1. The upright line marks an equal share, and a star a finding.</source>
        <translation>Der Startplatz ist die Stelle in der Spielerreihenfolge nach der Aufpreisversteigerung, deren Sieger Startplatz 1 hat. Der senkrechte Strich zeigt einen gleichen Anteil, ein Stern einen Befund.</translation>
    </message>
    <message>
        <source>Each row compares whoever held the thing under the one rules with whoever held it under the other, seed by seed. A lead is the final worth less the mean of the other players. The gain from shares is their dividends, sales and last price, less what was paid for them. A company&apos;s row is about the player who held most of its shares.</source>
        <translation>Jede Zeile vergleicht den Besitzer unter den einen Regeln mit dem Besitzer unter den anderen, Seed für Seed. Der Vorsprung ist das Endvermögen abzüglich des Mittels der anderen Spieler. Der Ertrag der Aktien sind Dividenden, Verkäufe und Endkurs abzüglich des Kaufpreises. Die Zeile einer Gesellschaft gilt dem Spieler, der die meisten ihrer Aktien hielt.</translation>
    </message>
    <message>
        <source>Further findings</source>
        <translation>Weitere Befunde</translation>
    </message>
    <message>
        <source>Games in which the lead changed</source>
        <translation>Partien mit Führungswechsel</translation>
    </message>
    <message>
        <source>Games that were decided</source>
        <translation>Partien, die sich entschieden</translation>
    </message>
    <message>
        <source>Harzbahn 1873: what the games show</source>
        <translation>Harzbahn 1873: Was die Partien zeigen</translation>
    </message>
    <message>
        <source>How worth is measured: each item of the start auction went at face value to a player drawn from those who could still pay. Nobody chose it, so its owner&apos;s lead is what it is worth beyond that price, in marks at the end of the game and against another player having it. Later concessions were auctioned as usual.</source>
        <translation>So wird der Wert gemessen: Jedes Stück der Startversteigerung ging zum Nennwert an einen Spieler, der unter denen ausgelost wurde, die noch zahlen konnten. Niemand hat es gewählt, also ist der Vorsprung seines Besitzers sein Wert über diesen Preis hinaus, in Mark am Ende der Partie und gegenüber dem Besitz durch einen anderen. Spätere Konzessionen wurden wie üblich versteigert.</translation>
    </message>
    <message>
        <source>Mines and concessions</source>
        <translation>Werke und Konzessionen</translation>
    </message>
    <message>
        <source>Orange is more and blue is less. A figure without a star may be chance. A violet frame marks a hex on which the two maps differ.</source>
        <translation>Orange ist mehr, Blau ist weniger. Eine Zahl ohne Stern kann Zufall sein. Ein violetter Rahmen zeigt ein Feld, auf dem sich die beiden Spielpläne unterscheiden.</translation>
    </message>
    <message>
        <source>Phase at the end of the turn</source>
        <translation>Phase am Ende des Durchgangs</translation>
    </message>
    <message>
        <source>Phase {phase}</source>
        <translation>Phase {phase}</translation>
    </message>
    <message>
        <source>Players: {players}.</source>
        <translation>Spieler: {players}.</translation>
    </message>
    <message>
        <source>Seat or place {number}</source>
        <translation>Sitz oder Startplatz {number}</translation>
    </message>
    <message>
        <source>The board</source>
        <translation>Der Spielplan</translation>
    </message>
    <message>
        <source>The first owners of mines and concessions: {change}</source>
        <translation>Die ersten Besitzer der Werke und Konzessionen: {change}</translation>
    </message>
    <message>
        <source>The game&apos;s course, by turn</source>
        <translation>Der Verlauf der Partie, nach Durchgängen</translation>
    </message>
    <message>
        <source>The leader is the player whom the computer gives the best chance at the end of a turn. A game is decided in the turn from which its winner leads to the end.</source>
        <translation>Es führt, wem der Computer am Ende eines Durchgangs die beste Chance gibt. Eine Partie entscheidet sich in dem Durchgang, ab dem ihr Sieger bis zum Ende führt.</translation>
    </message>
    <message>
        <source>The price is that of the first sale, and its upright line the face value. The profit is that of the mine or railway in the whole game. The buyer&apos;s lead is their final worth less the mean of the other players.</source>
        <translation>Der Preis ist der des ersten Verkaufs, sein senkrechter Strich der Nennwert. Der Gewinn ist der des Werks oder der Bahn in der ganzen Partie. Der Vorsprung des Käufers ist sein Endvermögen abzüglich des Mittels der anderen Spieler.</translation>
    </message>
    <message>
        <source>The results against {key}</source>
        <translation>Die Ergebnisse nach {key}</translation>
    </message>
    <message>
        <source>What all runs of a game earned on each hex, its mine included, and the share of the games that ended with a tile or a station marker on it.</source>
        <translation>Was alle Fahrten einer Partie auf jedem Feld samt seinem Werk einbrachten, und der Anteil der Partien, an deren Ende dort ein Gleisteil oder ein Bahnhofsmarker lag.</translation>
    </message>
    <message>
        <source>Who gains and loses by what they held: {change}</source>
        <translation>Wer mit welchem Besitz gewinnt und verliert: {change}</translation>
    </message>
    <message>
        <source>Who wins</source>
        <translation>Wer gewinnt</translation>
    </message>
    <message>
        <source>Wins by place in the order</source>
        <translation>Siege nach Startplatz</translation>
    </message>
    <message>
        <source>Wins by seat</source>
        <translation>Siege nach Sitz</translation>
    </message>
    <message>
        <source>Worth to its owner, M</source>
        <translation>Wert für den Besitzer, M</translation>
    </message>
</context>
<context>
    <name>SimulationWindow</name>
    <message>
        <source>Simulation</source>
        <translation>Simulation</translation>
    </message>
</context>
<context>
    <name>SiteLimits</name>
    <message>
        <source>18xx.games has no house rules, and this game has: {rules}.</source>
        <translation>18xx.games kennt keine Hausregeln, und diese Partie hat welche: {rules}.</translation>
    </message>
    <message>
        <source>18xx.games has no such move: a position cannot be edited there.</source>
        <translation>18xx.games kennt keinen solchen Zug: Dort lässt sich eine Stellung nicht bearbeiten.</translation>
    </message>
    <message>
        <source>18xx.games takes a concession route for built where a tile has both exits on different villages, and so would refuse this move (rules 7.5 and 13).</source>
        <translation>18xx.games hält eine Konzessionsstrecke für gebaut, wenn ein Gleisteil beide Ausgänge an verschiedenen Dörfern hat, und würde diesen Zug daher ablehnen (Regeln 7.5 und 13).</translation>
    </message>
    <message>
        <source>18xx.games would have ended this step before the move.</source>
        <translation>18xx.games hätte diesen Schritt schon vor dem Zug beendet.</translation>
    </message>
    <message>
        <source>After this, 18xx.games would wait for a move that nobody can make.</source>
        <translation>Danach würde 18xx.games auf einen Zug warten, den niemand machen kann.</translation>
    </message>
    <message>
        <source>Move {number} ({round}), “{move}”: {reason}</source>
        <translation>Zug {number} ({round}), „{move}“: {reason}</translation>
    </message>
    <message>
        <source>On 18xx.games a railway cannot scrap a train if that is all it owns (rules 10.3 and 13).</source>
        <translation>Auf 18xx.games kann eine Bahn eine Lok nicht verschrotten, wenn sie sonst nichts besitzt (Regeln 10.3 und 13).</translation>
    </message>
    <message>
        <source>On 18xx.games an opening bid never wins if nobody else has the cash to beat it (rules 4.2 and 13).</source>
        <translation>Auf 18xx.games erhält ein Eröffnungsgebot nie den Zuschlag, wenn niemand sonst das Geld hat, es zu überbieten (Regeln 4.2 und 13).</translation>
    </message>
    <message>
        <source>This run stands only as recorded, and its routes cannot be written for 18xx.games.</source>
        <translation>Diese Fahrt gilt nur wie aufgezeichnet, und ihre Strecken lassen sich nicht für 18xx.games schreiben.</translation>
    </message>
</context>
<context>
    <name>StandingsDialog</name>
    <message>
        <source>Cash</source>
        <translation>Bargeld</translation>
    </message>
    <message>
        <source>Concessions</source>
        <translation>Konzessionen</translation>
    </message>
    <message>
        <source>Dividends</source>
        <translation>Dividenden</translation>
    </message>
    <message>
        <source>Edits</source>
        <translation>Eingriffe</translation>
    </message>
    <message>
        <source>Held at the end</source>
        <translation>Besitz am Ende</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>Werke</translation>
    </message>
    <message>
        <source>Payouts, sales and value, less their cost</source>
        <translation>Ausschüttungen, Verkäufe und Wert, abzüglich der Kaufpreise</translation>
    </message>
    <message>
        <source>Sales and value, less their cost</source>
        <translation>Verkäufe und Wert, abzüglich der Kaufpreise</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Share prices</source>
        <translation>Aktienkurse</translation>
    </message>
    <message>
        <source>Shares</source>
        <translation>Aktien</translation>
    </message>
    <message>
        <source>Starting cash</source>
        <translation>Startkapital</translation>
    </message>
    <message>
        <source>Where the money came from</source>
        <translation>Woher das Geld kam</translation>
    </message>
    <message>
        <source>With options and refunds</source>
        <translation>Mit Optionen und Erstattungen</translation>
    </message>
    <message>
        <source>from</source>
        <translation>von</translation>
    </message>
    <message>
        <source>{names} share the win with {score}</source>
        <translation>{names} teilen sich den Sieg mit {score}</translation>
    </message>
    <message>
        <source>{names} wins with {score}, {lead} ahead</source>
        <translation>{names} gewinnt mit {score} und {lead} Vorsprung</translation>
    </message>
</context>
<context>
    <name>StartScreen</name>
    <message>
        <source>Browse a game that the computer played</source>
        <translation>In einer Partie des Computers blättern</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Klaus Kiermeier&apos;s game of mines and narrow-gauge railways in the Harz</source>
        <translation>Klaus Kiermeiers Spiel um Bergwerke und Schmalspurbahnen im Harz</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Neue Partie</translation>
    </message>
    <message>
        <source>New here? Play a guided first turn</source>
        <translation>Neu hier? Ein erster Durchgang mit Anleitung</translation>
    </message>
    <message>
        <source>Open a game or an 18xx.games export…</source>
        <translation>Partie oder Export von 18xx.games öffnen…</translation>
    </message>
    <message>
        <source>Then learn the game in short lessons…</source>
        <translation>Dann lerne das Spiel in kurzen Lektionen…</translation>
    </message>
</context>
<context>
    <name>StationTool</name>
    <message>
        <source>Click a ringed circle to place a marker, or a ringed inactive marker to buy its place. Markers left: {count}.</source>
        <translation>Klicke auf einen hervorgehobenen Kreis, um einen Marker zu setzen, oder auf einen hervorgehobenen inaktiven Marker, um ihn zu kaufen. Marker übrig: {count}.</translation>
    </message>
    <message>
        <source>Click a ringed circle to place a marker. Markers left: {count}.</source>
        <translation>Klicke auf einen hervorgehobenen Kreis, um einen Marker zu setzen. Marker übrig: {count}.</translation>
    </message>
</context>
<context>
    <name>StatisticsWindow</name>
    <message>
        <source>Charts</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>Forecast</source>
        <translation>Prognose</translation>
    </message>
    <message>
        <source>Spreadsheet</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
</context>
<context>
    <name>StockDialog</name>
    <message>
        <source>End turn</source>
        <translation>Zug beenden</translation>
    </message>
    <message>
        <source>Form a mining company</source>
        <translation>Werksgesellschaft bilden</translation>
    </message>
    <message>
        <source>Found {railway}, or lose its concession</source>
        <translation>{railway} gründen, sonst verfällt die Konzession</translation>
    </message>
    <message>
        <source>If you buy: {news}</source>
        <translation>Wenn du kaufst: {news}</translation>
    </message>
    <message>
        <source>Passes in a row: {count} of {players}.</source>
        <translation>In Folge gepasst: {count} von {players}.</translation>
    </message>
    <message>
        <source>You may buy a second share of {company} in this turn, for {price}.</source>
        <translation>Du darfst in diesem Zug eine zweite Aktie der {company} kaufen, für {price}.</translation>
    </message>
    <message>
        <source>You may buy another share of {company} in this turn, for {price}.</source>
        <translation>Du darfst in diesem Zug eine weitere Aktie der {company} kaufen, für {price}.</translation>
    </message>
</context>
<context>
    <name>SubjectForm</name>
    <message>
        <source>A question or a remark</source>
        <translation>Eine Frage oder Bemerkung</translation>
    </message>
    <message>
        <source>All, or D9:F15</source>
        <translation>Alles oder D9:F15</translation>
    </message>
    <message>
        <source>Arrows, rings and labels</source>
        <translation>Pfeile, Ringe, Beschriftungen</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Überschrift</translation>
    </message>
    <message>
        <source>Changes since move</source>
        <translation>Änderungen seit Zug</translation>
    </message>
    <message>
        <source>Empty board</source>
        <translation>Leerer Spielplan</translation>
    </message>
    <message>
        <source>In view</source>
        <translation>Sichtbarer Teil</translation>
    </message>
    <message>
        <source>Last run of {railway}, {revenue}</source>
        <translation>Letzte Fahrt der {railway}, {revenue}</translation>
    </message>
    <message>
        <source>Name two opposite corners on the board, such as D9:F15.</source>
        <translation>Nenne zwei gegenüberliegende Ecken auf dem Spielplan, etwa D9:F15.</translation>
    </message>
    <message>
        <source>No run</source>
        <translation>Keine Fahrt</translation>
    </message>
    <message>
        <source>Part of the board</source>
        <translation>Ausschnitt</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Fahrt</translation>
    </message>
    <message>
        <source>Two opposite corners. On the board, drag with {key} held.</source>
        <translation>Zwei gegenüberliegende Ecken. Auf dem Spielplan hältst du beim Ziehen {key} gedrückt.</translation>
    </message>
    <message>
        <source>With the plan, {revenue}</source>
        <translation>Fahrt mit dem Plan, {revenue}</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>Equipment: {equipment}.</source>
        <translation>Ausrüstung: {equipment}.</translation>
    </message>
    <message>
        <source>Holders of its {count} shares: {holders}.</source>
        <translation>Ihre {count} Aktien halten: {holders}.</translation>
    </message>
    <message>
        <source>Its maintenance in phase {phase} is {amount}.</source>
        <translation>Die Wartung kostet in Phase {phase} {amount}.</translation>
    </message>
    <message>
        <source>Machines earn {machines}; switchers add {switchers}.</source>
        <translation>Maschinen bringen {machines}, Werksloks zusätzlich {switchers}.</translation>
    </message>
    <message>
        <source>Of that, shares {shares}, mines {mines}, concessions {unused}.</source>
        <translation>Davon Aktien {shares}, Werke {mines}, Konzessionen {unused}.</translation>
    </message>
    <message>
        <source>Owned by {player}, with {cash} in its treasury.</source>
        <translation>Gehört {player} und hat {cash} in der Kasse.</translation>
    </message>
    <message>
        <source>Paid to you</source>
        <translation>An dich ausgeschüttet</translation>
    </message>
    <message>
        <source>President of {company} with {shares}.</source>
        <translation>Direktor der {company} mit {shares}.</translation>
    </message>
    <message>
        <source>President: {player}.</source>
        <translation>Direktor: {player}.</translation>
    </message>
    <message>
        <source>Profit per round: {sum} = {profit}.</source>
        <translation>Gewinn je Runde: {sum} = {profit}.</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Show it on the board ({key})</source>
        <translation>Auf dem Spielplan zeigen ({key})</translation>
    </message>
    <message>
        <source>Since the last turn of {player}</source>
        <translation>Seit dem letzten Zug von {player}</translation>
    </message>
    <message>
        <source>Since your last turn</source>
        <translation>Seit deinem letzten Zug</translation>
    </message>
    <message>
        <source>To act.</source>
        <translation>Am Zug.</translation>
    </message>
    <message>
        <source>best run {amount}</source>
        <translation>beste Fahrt {amount}</translation>
    </message>
    <message>
        <source>bonus {amount}</source>
        <translation>Bonus {amount}</translation>
    </message>
    <message>
        <source>buys {names}</source>
        <translation>kauft {names}</translation>
    </message>
    <message>
        <source>concession needs a train</source>
        <translation>Konzession braucht eine Lok</translation>
    </message>
    <message>
        <source>concession needs its first turn</source>
        <translation>Konzession braucht den ersten Zug</translation>
    </message>
    <message>
        <source>concession needs route and train</source>
        <translation>Konzession braucht Strecke und Lok</translation>
    </message>
    <message>
        <source>connects {names}</source>
        <translation>schließt {names} an</translation>
    </message>
    <message>
        <source>earns {amount}</source>
        <translation>bringt {amount}</translation>
    </message>
    <message>
        <source>in receivership</source>
        <translation>unter Zwangsverwaltung</translation>
    </message>
    <message>
        <source>inactive: {names}</source>
        <translation>inaktiv: {names}</translation>
    </message>
    <message>
        <source>insolvency risk: {amount} short</source>
        <translation>Insolvenz droht: {amount} fehlen</translation>
    </message>
    <message>
        <source>local train {amount}</source>
        <translation>Ortsverkehr {amount}</translation>
    </message>
    <message>
        <source>maintenance {amount}</source>
        <translation>Wartung {amount}</translation>
    </message>
    <message>
        <source>marker: {names}</source>
        <translation>Marker: {names}</translation>
    </message>
    <message>
        <source>mines {amount}</source>
        <translation>Werke {amount}</translation>
    </message>
    <message>
        <source>not floated</source>
        <translation>nicht in Betrieb</translation>
    </message>
    <message>
        <source>pool</source>
        <translation>Pool</translation>
    </message>
    <message>
        <source>route incomplete</source>
        <translation>Strecke unfertig</translation>
    </message>
    <message>
        <source>track: {names}</source>
        <translation>Gleis: {names}</translation>
    </message>
    <message>
        <source>treasury</source>
        <translation>Eigenbestand</translation>
    </message>
    <message>
        <source>{amount} short of a new train</source>
        <translation>{amount} fehlen für eine neue Lok</translation>
    </message>
    <message>
        <source>{company} concession</source>
        <translation>Konzession {company}</translation>
    </message>
    <message>
        <source>{company} option</source>
        <translation>Option {company}</translation>
    </message>
    <message>
        <source>{company}, {name}: share price {price}, cash {cash}.</source>
        <translation>{company}, {name}: Aktienkurs {price}, Kasse {cash}.</translation>
    </message>
    <message>
        <source>{mine} is connected and earns {amount}.</source>
        <translation>{mine} ist angeschlossen und bringt {amount}.</translation>
    </message>
    <message>
        <source>{mine} is not connected, and so earns only {amount}.</source>
        <translation>{mine} ist nicht angeschlossen und bringt daher nur {amount}.</translation>
    </message>
    <message>
        <source>{mine}, {name} ({hex}), face value {value}.</source>
        <translation>{mine}, {name} ({hex}), Nennwert {value}.</translation>
    </message>
    <message>
        <source>{mine}, {name} ({hex}, Vor-Harz), face value {value}.</source>
        <translation>{mine}, {name} ({hex}, Vorharz), Nennwert {value}.</translation>
    </message>
    <message>
        <source>{operator} pays out</source>
        <translation>{operator} schüttet aus</translation>
    </message>
    <message>
        <source>{place}. {player}: cash {cash}, net worth {worth}.</source>
        <translation>{place}. {player}: Bargeld {cash}, Vermögen {worth}.</translation>
    </message>
    <message>
        <source>{shares} of {company}.</source>
        <translation>{shares} der {company}.</translation>
    </message>
</context>
<context>
    <name>SwitcherSwaps</name>
    <message>
        <source>Move size {size} from mine {first} to {second}</source>
        <translation>{size}er-Werkslok von Werk {first} zu {second}</translation>
    </message>
    <message>
        <source>No swap would earn more.</source>
        <translation>Kein Tausch brächte mehr ein.</translation>
    </message>
    <message>
        <source>Other swaps</source>
        <translation>Andere Möglichkeiten</translation>
    </message>
    <message>
        <source>Per round</source>
        <translation>Je Runde</translation>
    </message>
    <message>
        <source>Swap mine {first} (size {size}) and {second} (size {other})</source>
        <translation>Werk {first} ({size}er) mit {second} ({other}er) tauschen</translation>
    </message>
    <message>
        <source>Switcher</source>
        <translation>Werkslok</translation>
    </message>
</context>
<context>
    <name>TableView</name>
    <message>
        <source>Copy table</source>
        <translation>Tabelle kopieren</translation>
    </message>
</context>
<context>
    <name>Terms</name>
    <message>
        <source>1 share</source>
        <translation>1 Aktie</translation>
    </message>
    <message>
        <source>Buy a mine</source>
        <translation>Werk kaufen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Stilllegen</translation>
    </message>
    <message>
        <source>Concession auction</source>
        <translation>Konzessionsversteigerung</translation>
    </message>
    <message>
        <source>Consent</source>
        <translation>Zustimmung</translation>
    </message>
    <message>
        <source>Dutch auction</source>
        <translation>Startversteigerung</translation>
    </message>
    <message>
        <source>Earnings</source>
        <translation>Einnahmen</translation>
    </message>
    <message>
        <source>Equipment</source>
        <translation>Ausrüstung</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Spielende</translation>
    </message>
    <message>
        <source>Grow</source>
        <translation>Aufstocken</translation>
    </message>
    <message>
        <source>Mine {number}</source>
        <translation>Werk {number}</translation>
    </message>
    <message>
        <source>Move switchers</source>
        <translation>Werksloks umsetzen</translation>
    </message>
    <message>
        <source>Operating round</source>
        <translation>Betriebsrunde</translation>
    </message>
    <message>
        <source>Operating round {number} of {count}</source>
        <translation>Betriebsrunde {number} von {count}</translation>
    </message>
    <message>
        <source>Pay out</source>
        <translation>Ausschüttung</translation>
    </message>
    <message>
        <source>Premium auction</source>
        <translation>Aufpreisversteigerung</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Fahrt</translation>
    </message>
    <message>
        <source>Station</source>
        <translation>Bahnhof</translation>
    </message>
    <message>
        <source>Stock round</source>
        <translation>Aktienrunde</translation>
    </message>
    <message>
        <source>The game is over: a share price has reached the top.</source>
        <translation>Die Partie ist zu Ende: Ein Aktienkurs hat die Spitze erreicht.</translation>
    </message>
    <message>
        <source>The game is over: the last turn has been played.</source>
        <translation>Die Partie ist zu Ende: Der letzte Durchgang ist gespielt.</translation>
    </message>
    <message>
        <source>The players have ended the game early.</source>
        <translation>Die Spieler haben die Partie vorzeitig beendet.</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>Gleisbau</translation>
    </message>
    <message>
        <source>Turn {turn} · {round}</source>
        <translation>Durchgang {turn} · {round}</translation>
    </message>
    <message>
        <source>agree or decline</source>
        <translation>zustimmen oder ablehnen</translation>
    </message>
    <message>
        <source>bid a premium</source>
        <translation>einen Aufpreis bieten</translation>
    </message>
    <message>
        <source>bid for a concession or an option</source>
        <translation>für eine Konzession oder Option bieten</translation>
    </message>
    <message>
        <source>buy a mine</source>
        <translation>ein Werk kaufen</translation>
    </message>
    <message>
        <source>buy a mine or a concession</source>
        <translation>ein Werk oder eine Konzession kaufen</translation>
    </message>
    <message>
        <source>buy equipment</source>
        <translation>Ausrüstung kaufen</translation>
    </message>
    <message>
        <source>count the score</source>
        <translation>die Partie werten</translation>
    </message>
    <message>
        <source>diesel</source>
        <translation>Dieseltriebwagen</translation>
    </message>
    <message>
        <source>earn</source>
        <translation>Einnahmen erzielen</translation>
    </message>
    <message>
        <source>end the turn or close</source>
        <translation>den Zug beenden oder stilllegen</translation>
    </message>
    <message>
        <source>end the turn or grow</source>
        <translation>den Zug beenden oder aufstocken</translation>
    </message>
    <message>
        <source>lay track</source>
        <translation>Gleise bauen</translation>
    </message>
    <message>
        <source>move switchers</source>
        <translation>Werksloks umsetzen</translation>
    </message>
    <message>
        <source>pay out or keep the profit</source>
        <translation>den Gewinn ausschütten oder einbehalten</translation>
    </message>
    <message>
        <source>place a station marker</source>
        <translation>einen Marker setzen</translation>
    </message>
    <message>
        <source>run routes</source>
        <translation>Strecken befahren</translation>
    </message>
    <message>
        <source>trade shares</source>
        <translation>Aktien handeln</translation>
    </message>
    <message>
        <source>{count} shares</source>
        <translation>{count} Aktien</translation>
    </message>
    <message>
        <source>{size}-machine</source>
        <translation>{size}er-Maschine</translation>
    </message>
    <message>
        <source>{size}-switcher</source>
        <translation>{size}er-Werkslok</translation>
    </message>
    <message>
        <source>{size}-train</source>
        <translation>{size}er-Lok</translation>
    </message>
</context>
<context>
    <name>TileSupply</name>
    <message>
        <source>Its colour comes in a later phase.</source>
        <translation>Seine Farbe kommt in einer späteren Phase.</translation>
    </message>
    <message>
        <source>Reserved for {hexes}.</source>
        <translation>Reserviert für {hexes}.</translation>
    </message>
    <message>
        <source>Tile {tile}: any number left.</source>
        <translation>Gleisteil {tile}: beliebig viele übrig.</translation>
    </message>
    <message>
        <source>Tile {tile}: {left} of {count} left.</source>
        <translation>Gleisteil {tile}: {left} von {count} übrig.</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Gleisteile</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>Move {number} of {count}</source>
        <translation>Zug {number} von {count}</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Turn {number}</source>
        <translation>Durchgang {number}</translation>
    </message>
</context>
<context>
    <name>TrackTool</name>
    <message>
        <source>Build the concession route</source>
        <translation>Konzessionsstrecke bauen</translation>
    </message>
    <message>
        <source>Click a lit hex and pick a tile. The wheel, right button or R turns it.</source>
        <translation>Klicke auf ein helles Feld und wähle ein Gleisteil. Mausrad, Rechtsklick oder R dreht es.</translation>
    </message>
    <message>
        <source>Click to see the tiles for {hex}. Building here costs {cost}.</source>
        <translation>Ein Klick zeigt die Gleisteile für {hex}. Der Bau kostet hier {cost}.</translation>
    </message>
    <message>
        <source>It fits in {count} ways: turn it with the wheel, the right button or R.</source>
        <translation>Es passt auf {count} Arten: Drehe es mit Mausrad, Rechtsklick oder R.</translation>
    </message>
</context>
<context>
    <name>TradingTable</name>
    <message>
        <source>If you sell {shares} or more: {news}</source>
        <translation>Wenn du {shares} oder mehr verkaufst: {news}</translation>
    </message>
    <message>
        <source>Sell</source>
        <translation>Verkauf</translation>
    </message>
    <message>
        <source>Sell shares of {company}</source>
        <translation>Aktien der {company} verkaufen</translation>
    </message>
    <message>
        <source>Sell {shares}</source>
        <translation>{shares} verkaufen</translation>
    </message>
    <message>
        <source>{amount}, new price {price}</source>
        <translation>{amount}, neuer Kurs {price}</translation>
    </message>
    <message>
        <source>{count} · Buy</source>
        <translation>{count} · Kaufen</translation>
    </message>
</context>
<context>
    <name>TrainGainLabel</name>
    <message>
        <source>Working out the gain…</source>
        <translation>Der Ertrag wird berechnet…</translation>
    </message>
    <message>
        <source>{gain} a round: best run {new} (now {old}), maintenance {extra}.</source>
        <translation>{gain} je Runde: beste Fahrt {new} (jetzt {old}), Wartung {extra}.</translation>
    </message>
    <message>
        <source>{gain} a round: best run {new} (now {old}).</source>
        <translation>{gain} je Runde: beste Fahrt {new} (jetzt {old}).</translation>
    </message>
</context>
<context>
    <name>TurnPanel</name>
    <message>
        <source>Enter makes no move here. Choose on the board with the pointer or with Up and Down, or reach a button with Tab.</source>
        <translation>Die Eingabetaste macht hier keinen Zug. Wähle auf dem Spielplan mit der Maus oder den Pfeiltasten Auf und Ab, oder gehe mit Tab zu einer Schaltfläche.</translation>
    </message>
    <message>
        <source>Enter makes no move here. Click your choice, or reach it with Tab.</source>
        <translation>Die Eingabetaste macht hier keinen Zug. Klicke auf deine Wahl oder gehe mit Tab dorthin.</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Dein Zug</translation>
    </message>
</context>
<context>
    <name>Tutor</name>
    <message>
        <source>Keep it</source>
        <translation>Dabei bleiben</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>The computer knows no clearly better move.</source>
        <translation>Der Computer kennt keinen klar besseren Zug.</translation>
    </message>
    <message>
        <source>{player}, that was costly: {when}</source>
        <translation>{player}, das war teuer: {when}</translation>
    </message>
</context>
<context>
    <name>UpgradesWindow</name>
    <message>
        <source>Brown, from phase {phase}</source>
        <translation>Braun, ab Phase {phase}</translation>
    </message>
    <message>
        <source>Green, from phase {phase}</source>
        <translation>Grün, ab Phase {phase}</translation>
    </message>
    <message>
        <source>Grey, from phase {phase}</source>
        <translation>Grau, ab Phase {phase}</translation>
    </message>
    <message>
        <source>Hex</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Later Tiles</source>
        <translation>Spätere Gleisteile</translation>
    </message>
    <message>
        <source>This hex takes no further tile.</source>
        <translation>Auf dieses Feld passt kein weiteres Gleisteil.</translation>
    </message>
    <message>
        <source>Yellow, from phase {phase}</source>
        <translation>Gelb, ab Phase {phase}</translation>
    </message>
    <message>
        <source>after {tiles}</source>
        <translation>nach {tiles}</translation>
    </message>
    <message>
        <source>any number</source>
        <translation>beliebig viele</translation>
    </message>
    <message>
        <source>{count} left</source>
        <translation>noch {count}</translation>
    </message>
</context>
<context>
    <name>UsedForm</name>
    <message>
        <source>Buy for {price}</source>
        <translation>Für {price} kaufen</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Für</translation>
    </message>
    <message>
        <source>Not to be had</source>
        <translation>Nicht zu haben</translation>
    </message>
    <message>
        <source>Per round</source>
        <translation>Je Runde</translation>
    </message>
    <message>
        <source>Piece</source>
        <translation>Ausrüstung</translation>
    </message>
    <message>
        <source>The sale costs {amount} in maintenance.</source>
        <translation>Der Verkauf kostet {amount} Wartung.</translation>
    </message>
    <message>
        <source>The seller pays it</source>
        <translation>Der Verkäufer zahlt sie</translation>
    </message>
    <message>
        <source>receiver</source>
        <translation>Zwangsverwalter</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>The receiver of {operator}: {step}</source>
        <translation>Der Zwangsverwalter der {operator}: {step}</translation>
    </message>
    <message>
        <source>{player} for {operator}: {step}</source>
        <translation>{player} ({operator}): {step}</translation>
    </message>
    <message>
        <source>{player}: {step}</source>
        <translation>{player}: {step}</translation>
    </message>
</context>
</TS>
