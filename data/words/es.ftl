# Los textos de las guías, los cuadernillos y los diagramas, en Fluent: https://projectfluent.org
# Una colección los sustituye, mensaje a mensaje, en words/es.ftl.

## Numbers, lists and counts

thousands-separator = { "\u202F" }
chance-one-in = 1 entre { $number }
chance-percent = { $percent } %
# Ante los agujeros de la columna i, «y» pasa a ser «e».
list-and = { $rest } { $last ->
    [i1] e
    [i2] e
    [i3] e
    [i4] e
    [i5] e
    [i6] e
    [i7] e
    [i8] e
    [i9] e
   *[other] y
} { $last }
even = par
odd = impar
jumps = { $count ->
    [one] { $count } salto
   *[other] { $count } saltos
}
moves = { $count ->
    [one] { $count } jugada
   *[other] { $count } jugadas
}
steps = { $count ->
    [one] { $count } paso
   *[other] { $count } pasos
}
jumps-in-moves = { $jumps } en { $moves }
holes = { $count } agujeros
puzzle-count = { $count ->
    [one] { $count } reto
   *[other] { $count } retos
}
# Las piezas se llaman «fichas» en los dos juegos, así que $piece no hace falta.
pieces = { $count ->
    [one] { $count } ficha
   *[other] { $count } fichas
}

## Puzzles and diagrams

default-title = Solitario de fichas
title-hole = De { $start } a { $hole }
title-pattern = De { $start } a un dibujo de { $count }
title-leave = De { $start } hasta dejar { $count }
title-stuck = De { $start } al bloqueo con { $count }
goal-hole = Deja una sola ficha en la estrella, en { $hole }.
goal-pattern = Deja una ficha en cada una de las { $count } estrellas, y ninguna más.
goal-leave = { $count ->
    [one] Deja una sola ficha, donde sea.
   *[other] Deja { $count } fichas, donde sea.
}
goal-stuck = Deja { pieces }, sin ningún { $piece ->
    [counter] paso
   *[peg] salto
} posible.
level = Nivel { $level }
impossible = Imposible
not-known = No se sabe
solved = Resuelto
the-end = Fin
puzzle-number = Reto { $number }
diagram = Diagrama
position-bare = Un tablero de { $count } agujeros.
position-pegs = { $count ->
    [one] Hay una ficha, en { $holes }.
   *[other] Hay { $count } fichas, en { $holes }.
}
position-empty = { $count ->
    [one] Hay ficha en todos los agujeros menos en { $holes }.
   *[other] Hay ficha en todos los agujeros menos en estos { $count }: { $holes }.
}
position-singles = { $count ->
    [one] Una ficha en { $holes }.
   *[other] Una ficha por casilla en { $holes }.
}
position-doubles = { $count ->
    [one] Dos fichas en { $holes }.
   *[other] Dos fichas por casilla en { $holes }.
}
step-jump = La ficha de { $from } salta sobre { $over } y cae en { $to }.
step-port = Un traslado: salen dos fichas de { $from } y llega una a { $to }.
step-sweep = Un barrido: salen tres fichas en línea desde { $from } y llegan dos a { $to }.
figure-stars = { $count ->
    [one] Hay una estrella en { $holes }.
   *[other] Hay estrellas en { $holes }.
}
figure-rings = Con un aro: { $holes }.
figure-values = Los agujeros llevan estas marcas: { $values }.
figure-solution = Una solución de { $lengths }: { $play }.

## Proofs

proof-too-few = La partida acaba antes de empezar: el número de fichas debe pasar de { $start } a { $goal }, y cada salto quita una.
proof-dead-end = El juego se bloquea casi enseguida: todo lo que se puede jugar, desde el inicio o hacia atrás desde el final, lleva a una posición sin saltos.
proof-not-stuck = La partida acaba antes de empezar: comienza con { $count } y debe quedar bloqueada con las mismas, pero el inicio no está bloqueado.
proof-stuck-too-soon = El juego se bloquea demasiado pronto: se juegue como se juegue, quedan más de { $count } fichas.
proof-class = El inicio y el final son de clases de posición distintas, y ningún salto cambia la clase de una posición.
proof-class-method = Marca los agujeros con A, B y C siguiendo las diagonales, como en el dibujo. Tres agujeros seguidos en línea
    tienen siempre una letra de cada. Un salto vacía dos y llena el tercero, así que el número de fichas de cada letra
    cambia exactamente en uno. Con cada salto, las tres cantidades pasan de par a impar, o al revés.
proof-class-start = Al inicio hay { $a } en A, { $b } en B y { $c } en C. Después de { $jumps }, la cantidad de A debe ser { $x }; la de B, { $y }, y la de C, { $z }.
proof-class-finish = Pero el final tiene { $a } en A, { $b } en B y { $c } en C, así que nunca se puede alcanzar.
proof-class-too-few = Cada cantidad impar necesita su propia ficha, y solo { $count ->
    [one] puede quedar una
   *[other] pueden quedar { $count }
}.
proof-class-nowhere = En este tablero no se obtienen esas cantidades con { $count ->
    [one] una sola ficha, esté donde esté
   *[other] { $count } fichas, estén donde estén
}.
proof-class-caption = Cada salto toca una A, una B y una C.
proof-weights = { $cases ->
    [one] Una función pagoda lo descarta: se puede dar un peso a cada agujero de modo que ningún salto aumente el total y el final pese más que el inicio.
   *[other] Las funciones pagoda lo descartan: en cada uno de los { $cases } casos, se puede dar un peso a cada agujero de modo que ningún salto aumente el total y el final pese más que el inicio.
}
proof-weights-method = Suma los números de las fichas, sin contar los agujeros vacíos. En cualquier línea, los dos agujeros que
    un salto vacía pesan juntos al menos tanto como el que llena, así que el total puede bajar o quedar igual, pero nunca subir.
proof-split = Primero se divide la partida en casos, según cómo empieza o termina. Los casos que son giros o reflejos unos de
    otros cuentan como uno solo, y los saltos obligados se dan por jugados.
proof-case = Si { $given }:
proof-given-first = a continuación se juega { $jump }
proof-given-last = al final se juega { $jump }
proof-given-hole = la última ficha queda en { $hole }
proof-totals = Las fichas pesan { $start } y deben llegar a pesar { $finish }.
proof-counting = { $cases ->
    [one] Un recuento lo descarta: ningún conjunto de saltos lleva del inicio al final, sea cual sea su orden.
   *[other] Un recuento lo descarta: en ninguno de los { $cases } casos hay un conjunto de saltos que lleve del inicio al final, sea cual sea su orden.
}
proof-counting-method = Olvida el orden de los saltos y fíjate solo en cuántas veces se juega cada uno. Cada agujero da una ecuación,
    pues lo que gana menos lo que pierde debe ser igual a su cambio entre el inicio y el final. Al dar pesos a los agujeros se ve que
    no pueden cumplirse todas las ecuaciones: los saltos necesarios perderían más peso del que le sobra al inicio.
proof-exits = La regla de las salidas de John Beasley exige aún más. Una región de tres o más agujeros que empieza llena y termina
    vacía necesita dos saltos que le quiten una ficha y caigan fuera de ella: el primero que la toca y el último.
proof-exits-caption = Una de las regiones que necesitan dos salidas.
proof-one-exit = Cualquier otra región que tenga una ficha y termine vacía necesita un salto así: el último.
proof-times = Un salto no se puede jugar media vez. Cuando las ecuaciones solo podrían cumplirse con fracciones, el caso se divide
    en dos: ese salto se juega menos veces, o se juega más.
proof-rest = { $cases ->
    [one] Los pesos de un caso son demasiado grandes para mostrarlos. Se ha comprobado con números enteros.
   *[other] No se muestran los pesos de { $cases } casos. Todos se han comprobado con números enteros.
}
proof-exhaustion = Se han probado todas las formas de jugar, y ninguna llega al final.
proof-exhaustion-stuck = Se han probado todas las formas de jugar, y ninguna se bloquea con exactamente { $count }.
proof-exhaustion-size = La búsqueda abarca { $positions } posiciones, y un segundo programa independiente la ha repetido.
proof-exhaustion-pagodas = Se omiten las posiciones que una función pagoda demuestra que están perdidas.
proof-modulo = El inicio y el final difieren en un total que, módulo 3, ningún traslado ni barrido puede cambiar.
proof-modulo-method = En filas alternas, da a una de cada dos casillas los pesos 1 y −1, por turnos, y suma los pesos de todas las
    fichas. Un traslado o un barrido cambia el total en un múltiplo de 3, así que su resto sigue siendo el mismo. Los pesos se
    pueden colocar de cuatro maneras, y cada una da su propio resto.
proof-modulo-differs = El inicio da resto { $start }, y el final, resto { $finish }.
proof-modulo-anywhere = Cada ficha cuenta en uno solo de los cuatro totales, y dejando { $count } no se obtienen estos restos.
proof-modulo-start = El inicio da resto { $start }.
proof-exhaustion-mirrors = Las posiciones que son reflejos o giros unas de otras cuentan como una sola.
proof-modulo-key = Un disco es una ficha, y un disco con un aro, dos. Un número sin disco está en una casilla vacía y no se suma.

## Plans

stage-jump = Salto suelto
stage-three-purge = Limpieza de tres
stage-six-purge = Limpieza de seis
stage-l-purge = Limpieza en L
stage-triangle-purge = Limpieza en triángulo
plan-purge = { $count ->
    [one] Quita { $block }. La ayudante está en { $helpers }.
   *[other] Quita { $block }. Las ayudantes están en { $helpers }.
}
plan-caption = { $number }. { $title }: { $moves }. { $note }
plan-summary = Este plan tiene { $stages } etapas: { $purges ->
    [one] una limpieza
   *[other] { $purges } limpiezas
} y { $jumps ->
    [one] un salto suelto
   *[other] { $jumps } saltos sueltos
}.
plan-only-purges = { $count ->
    [one] Este plan es una sola limpieza.
   *[other] Este plan tiene { $count } etapas, y todas son limpiezas.
}
plan-only-jumps = { $count ->
    [one] Basta con un salto.
   *[other] No se encontró ninguna limpieza útil, así que este plan tiene { $count } saltos sueltos.
}
plan-purges = Una limpieza quita un bloque entero de fichas y no cambia nada más. Usa una ayudante, la ficha con un aro, que termina
    donde empezó.
plan-key = Sigue los números. Cada contorno es un bloque que hay que quitar, y cada flecha, un salto suelto.
plan-notation = Un agujero se nombra con la letra de su columna y el número de su fila. En { $jump }, la ficha de { $from } salta a { $to }.
plan-stage = { $number }. { $title }
plan-overview = Todo el plan en un dibujo
plan-watch = Mira cómo se juega el plan
figure-plan-block = La etapa { $number } quita { $block }.
figure-plan-jump = La etapa { $number } es un salto de { $from } a { $to }.
purpose-helper = Pone una ayudante en { $hole } para una limpieza posterior.
purpose-spare = Vacía { $hole }, que hará falta para una limpieza.
purpose-block = Llena { $hole }, en un bloque que se quitará con una limpieza.
purpose-attack = Desde { $hole }, esta ficha puede comerse la de { $over }.
purpose-bridge = Así, la ficha de { $from } tiene otra sobre la que saltar.
purpose-room = Deja libre { $hole } para la ficha de { $from }.
purpose-stays = Esta ficha ya se queda en { $hole } hasta el final.
purpose-last = El último salto cae en { $hole }.
replay-unveil = Mostrar todas las jugadas
plan = El plan
plan-heading = El plan: una solución para aprender
other-solutions = Otras soluciones

## The guide's pages

index = Inicio
puzzles = Retos
boards = Tableros
downloads = Imprimir
puzzles-intro = Del más fácil al más difícil. El nivel de un reto depende de la probabilidad exacta de ganarlo jugando al azar.
boards-intro = Elige un tablero, deja vacío cualquier agujero y mira dónde puede terminar la última ficha.
downloads-intro = Cuadernillos con respuestas, en blanco y negro, listos para fotocopiar.
nothing-yet = Aquí todavía no hay nada.
skip-to-content = Ir al contenido
menu = Menú
made-with = Todas las soluciones y demostraciones de esta guía se han comprobado, paso a paso, con pegsmith.
start-with-rules = Aprende las reglas
see-all-puzzles = Ver todos los retos
play-puzzle = Jugar «{ $title }»
first-puzzles = Empieza aquí
board = Tablero
all-boards = Todos los tableros
level-heading = Nivel
all-levels = Todos los niveles
ungraded = Muy largo, sin nivel
puzzle-lists = Más retos
puzzle-range = Retos del { $first } al { $last } de { $total }. Las demás páginas están al final de esta.
show-more = Mostrar más retos
solved-mark = Resuelto
solutions-heading = Soluciones
chance = Victorias al azar
code = Código
solution = Solución
solution-by = Solución de { $author }
solution-of = { $puzzle }: { $solution }
step-by-step = Paso a paso
from-jump = Desde el salto { $number }
why-impossible = Por qué es imposible
how-close = ¿Cuánto te puedes acercar?
closest-proved = Lo mínimo que se puede dejar es { $left }, donde sea.
closest-found = La mejor partida encontrada deja { $left }. No se sabe si se pueden dejar menos.
closest-game = Una partida que deja { $left }
practise-ending = Practica el final
previous-puzzle = Anterior
next-puzzle = Siguiente
neighbours = Otros retos
back-to-puzzle = Juégalo tú
download-diagram = Descargar (SVG)
download-steps = Todos los pasos en una hoja (SVG)
download-animation = Animación (SVG)
download-pdf = { $paper ->
    [Letter] Carta
   *[other] { $paper }
} (PDF)
download-answers = Respuestas, { $paper ->
    [Letter] carta
   *[other] { $paper }
} (PDF)
table = Tabla
holes-heading = Agujeros
possible-jumps = Saltos posibles
symmetries = Simetrías
class-allows = Problemas por decidir
solvable-problems = Problemas con solución
at-least = al menos { $count }
choose-game = Elige tu propia partida
all-problems = Todos los problemas de este tablero
all-problems-intro = Cada uno empieza con un agujero vacío y termina con una sola ficha. Cualquier otro par es un giro o un reflejo de
    uno de estos, o queda descartado por su clase de posición.
no-problems = En este tablero no hay ninguna partida que vaya de un agujero vacío a una sola ficha: la clase de posición las descarta todas.
same-as = Girado o reflejado, equivale al siguiente problema.
puzzles-on-board = Retos en este tablero
can-be-done = Con solución
choose-again = Elegir otro agujero vacío
language-name = Español
languages = Idiomas

## Leading a reader to their board and its classic

which-board = ¿Qué tablero tienes?
which-board-intro = Elígelo para preparar su partida clásica, jugarla y ver la solución.
which-board-more = Ver los { $count } tableros
which-board-other = ¿Es otro? Dibújalo en el solucionador
set-up-your-board = Prepara tu tablero
on-this-page = En esta página
classic-set-up = Prepara el tablero
classic-play = Juega
classic-solution = Mira la solución
classic-more = Más sobre esta partida
classic-unnamed = Una partida completa: «{ $game }»
setup-empty = { $kind ->
    [centre] Pon una ficha en cada agujero menos en el del centro, { $hole }.
    [top] Pon una ficha en cada agujero menos en el de arriba, { $hole }.
   *[other] Pon una ficha en cada agujero menos en { $hole }. Es el agujero { $place } desde la izquierda, en la fila { $row } desde arriba.
}
setup-picture = Prepara el tablero como en el dibujo.
setup-jump-square = Salta con una ficha sobre su vecina hasta el agujero vacío que hay justo detrás, y quita la vecina. Ve por filas
    y columnas, nunca en diagonal.
setup-jump-triangular = Salta con una ficha sobre su vecina hasta el agujero vacío que hay justo detrás, y quita la vecina. Ve por
    las filas o por las líneas inclinadas.
setup-finish-same = Ganas cuando queda una sola ficha, en el agujero que estaba vacío al inicio.
setup-finish = { $kind ->
    [centre] Ganas cuando queda una sola ficha, en el centro, { $hole }.
    [top] Ganas cuando queda una sola ficha, en el agujero de arriba, { $hole }.
   *[other] Ganas cuando queda una sola ficha, en { $hole }. Es el agujero { $place } desde la izquierda, en la fila { $row } desde arriba.
}

## Ideas

idea-ask = ¿Cuál es la idea?
idea-hint-one-move = Una sola ficha puede hacerlo todo, con saltos seguidos.
idea-hint-stray-peg = Hay una ficha que está sola. Piensa quién irá a rescatarla.
idea-hint-away-from-star = No vayas hacia la estrella: el primer salto se aleja de ella.
idea-hint-only-opening = Solo un primer salto permite ganar. Mira qué dejaría cada uno.
idea-hint-three-purge = Empieza con una limpieza de tres: quita una línea de tres y devuelve la ayudante a su lugar.
idea-hint-triangle-purge = Empieza con una limpieza en triángulo: quita tres fichas que se tocan entre sí y deja lo demás como estaba.
idea-hint-six-purge = Empieza con una limpieza de seis: quita dos líneas de tres y devuelve la ayudante a su lugar.
idea-hint-l-purge = Empieza con una limpieza en L: quita una L de seis y devuelve la ayudante a su lugar.
idea-title-one-move = La gran gira
idea-title-stray-peg = La rezagada
idea-title-away-from-star = El rodeo
idea-title-only-opening = Una sola entrada
idea-title-three-purge = Tres en línea
idea-title-triangle-purge = El triangulito
idea-title-six-purge = Bloque de seis
idea-title-l-purge = Doblar la esquina

## Titles for other puzzles that have none

title-ending = Final en { $hole }
title-mirrored = En el espejo
title-star-taken = Vuelta a casa
title-numbered = { $title }, n.º { $number }

## Courses

lesson-of = Lección { $number } de { $total }
other-lessons = Otras lecciones
course-start = Empezar por la lección 1
js-go-on-lesson = Seguir con la lección { $number }
js-progress = Resueltos: { $count } de { $total }
js-next-page = Seguir con «{ $title }»
js-list-prev = { previous-puzzle }
js-list-next = { next-puzzle }

## The rules of Port-and-Sweep, beside each of its puzzles

counters-intro = Esto es Port-and-Sweep, un pariente del solitario de fichas. En una casilla caben hasta dos fichas. Cada paso va por una
    fila o una columna: elige dónde empieza y luego dónde termina.
counters-port = Traslado: salen dos fichas de una casilla y llega una dos casillas más allá.
counters-sweep = Barrido: de tres casillas en línea sale una ficha de cada una, y llegan dos a la siguiente, que debe estar vacía.

## Playing and replaying

undo = Deshacer
redo = Rehacer
restart = Reiniciar
hints = Pistas
hint-can-win = ¿Aún puedo ganar?
hint-take-back = Volver a donde aún podía
hint-show = Mostrar un salto
hint-show-step = Mostrar un paso
hint-mark = Marcar los que ganan
hint-mark-steps = Marcar los que ganan
impossible-notice = Este reto es imposible. Inténtalo de todos modos, y luego lee más abajo por qué.
needs-script = Para jugar aquí hace falta JavaScript. El diagrama y las soluciones funcionan sin él.
keyboard-help = Haz clic en una ficha o arrástrala. Con el teclado: flechas para moverte y Enter para levantarla y soltarla.
replay-back = Atrás
replay-next = Adelante
replay-position = Paso
replay-speed = Velocidad
speed-slow = Lenta
speed-normal = { "Normal" }
speed-fast = Rápida
link-to-step = Enlace a este paso
play-on = Jugar desde aquí
duotaire-single = Duotaire, un salto por turno
duotaire-multihop = Duotaire con saltos encadenados
duotaire-row = Fila
duotaire-opponent = Rival
duotaire-second = La máquina (empiezas tú)
duotaire-first = La máquina (empieza ella)
duotaire-friend = Otra persona

## Messages for the script

js-play = Animar
js-pause = Pausar
js-jumps = { $count ->
    [one] { $count } salto
   *[other] { $count } saltos
}
js-steps = { $count ->
    [one] { $count } paso
   *[other] { $count } pasos
}
js-hole-empty = { $hole }, vacío
js-hole-peg = { $hole }, ficha
js-hole-counters = { $count ->
    [one] { $hole }, { $count } ficha
   *[other] { $hole }, { $count } fichas
}
js-hole-star = , estrella
js-hole-landing = , puede caer aquí
js-hole-movable = , puede moverse
js-hole-winning = , puede ganar
js-hole-weight = , peso { $weight }
js-selected = La ficha de { $from } puede caer en { $to }.
js-cannot-move = La ficha de { $from } no puede moverse.
js-cannot-land = No puede caer en { $hole }.
js-nothing-there = En { $hole } no hay ficha.
js-played = { $jump }. { $count ->
    [one] Queda { $count }.
   *[other] Quedan { $count }.
}
js-undone = Deshecho. { $count ->
    [one] Queda { $count }.
   *[other] Quedan { $count }.
}
js-prompt = Elige qué ficha mover y luego dónde cae.
js-restarted = De vuelta al inicio.
js-resume = Volver a tu otra partida
js-resumed = La partida está como la dejaste.
js-next-puzzle = Siguiente reto
js-solved = Resuelto. ¡Bien jugado!
js-wrong-finish = { $count ->
    [one] Queda una ficha, pero en otro agujero. Debe terminar en la estrella.
   *[other] Quedan { $count }, pero en otros agujeros. Deben terminar en las estrellas.
}
js-wrong-finish-counters = { $count ->
    [one] Queda una ficha, pero no en la estrella.
   *[other] Quedan { $count }, pero no en las estrellas.
}
js-stuck = { $count ->
    [one] No hay más saltos, y queda { $count } ficha.
   *[other] No hay más saltos, y quedan { $count } fichas.
}
js-stuck-counters = { $count ->
    [one] No hay más pasos, y queda { $count } ficha.
   *[other] No hay más pasos, y quedan { $count } fichas.
}
js-stuck-too-soon = Bloqueo demasiado pronto: aún quedan { $count }.
js-not-stuck = Quedan { $count }, pero no hay bloqueo: aún se puede jugar.
js-looking = Buscando…
js-stop = Detener
js-stopped = Búsqueda detenida.
js-go-on = Seguir buscando
js-can-win = Sí, todavía se puede ganar.
js-cannot-win = No, ya no se puede ganar.
js-ran-out = Aún no se sabe: la búsqueda llegó a su límite sin dar con la respuesta.
js-not-known = No se sabe: esta posición es demasiado grande para analizarla en un navegador.
js-lost-at = La partida se perdió en el { $piece ->
    [counter] paso
   *[peg] salto
} { $number }, { $jump }.
js-lost-by = La partida se perdió en el { $piece ->
    [counter] paso
   *[peg] salto
} { $number }, { $jump }, o antes.
js-lost-from-start = Era imposible desde el inicio.
js-closest-proved = Lo mínimo que aún puedes dejar es { $count }.
js-closest-found = Aún puedes bajar a { $count }, y quizá a menos.
js-closest-elsewhere = Aún puedes bajar a { $count }, pero no en { $count ->
    [one] la estrella
   *[other] las estrellas
}.
js-get-close = Ayúdame a acercarme
js-why-weights = Los números de las fichas suman { $total }. Ningún salto puede aumentar ese total, y el final necesita { $needed }.
js-why-invariant = { $piece ->
    [counter] Esta posición y el final difieren en un total que, módulo 3, ningún traslado ni barrido puede cambiar.
   *[peg] Esta posición y el final son de clases de posición distintas, y ningún salto cambia la clase de una posición.
}
js-taken-back = Retrocedes { js-steps }, hasta donde todavía se puede ganar.
js-taken-back-unsure = Retrocedes { js-steps }. Aún no se sabe si se puede ganar desde aquí.
js-winning-jumps = { $piece ->
    [counter] Pasos
   *[peg] Saltos
} que todavía ganan ({ $count } de { $total }): { $jumps }.
js-open-jumps = Aún en duda, con línea de puntos: { $jumps }.
js-try = Prueba { $jump }.
js-replay-start = El inicio. Avanza paso a paso o elige «{ js-play }».
js-replay-step = Paso { $count } de { $total }
js-list-loading = Cargando retos…
js-list-unreached = No se pudieron descargar algunos retos. Revisa tu conexión y vuelve a intentarlo.
js-shown = { $count ->
    [one] { $count } reto
   *[other] { $count } retos
}
js-choose-empty = Elige el agujero que queda vacío.
js-choose-finish = Con { $hole } vacío, la última ficha puede terminar en { $to }. Elige una estrella para jugar, o cualquier otro agujero para leer por qué ahí no.
js-choose-none = Con { $hole } vacío no hay solución: ninguna partida termina con una sola ficha. Elige cualquier agujero para leer por qué.
js-choose-no-known = Con { $hole } vacío, no se conoce ningún final.
js-choose-unknown = No se sabe: { $to }.
js-pair-solvable = De { $from } a { $to } hay solución.
js-pair-impossible = De { $from } a { $to } es imposible.
js-pair-unknown = No se sabe si hay solución de { $from } a { $to }.
js-goal = Deja una sola ficha en la estrella, en { $hole }.
js-your-turn = Te toca.
js-players-turn = Le toca al jugador { $player }.
js-computer-played = La máquina jugó { $jump }.
js-you-win = Ganas tú: la máquina no puede saltar.
js-you-lose = Gana la máquina: no puedes saltar.
js-player-wins = Gana el jugador { $player }.

## The tools

tool-solver = Solucionador
tool-solver-summary = Coloca cualquier posición en cualquier tablero y obtén una solución, o la demostración de que no la hay.
tool-sheets = Crear hojas
tool-sheets-summary = Crea hojas de retos nuevos para imprimir, con sus respuestas.
tool-check = Comprobar una solución
tool-check-summary = Pega una solución en cualquier notación, mira si es correcta y guárdala en un archivo para enviarla.
js-engine-unreached = No se pudo descargar el solucionador. Revisa tu conexión y vuelve a intentarlo.
js-engine-failed = El solucionador no pudo ejecutarse en este navegador. Vuelve a intentarlo o usa otro navegador.

## The solver page

another-like-this = Otro parecido
open-in-solver = Abrir en el solucionador
solver-needs-script = El solucionador funciona en tu navegador y necesita JavaScript.
editor-own-board = Tu propio tablero
editor-draw = Dibujar un tablero
editor-layer = Al tocar, pones
editor-pegs = Fichas
editor-stars = Estrellas de meta
editor-fill = Llenar
editor-clear = Vaciar
editor-invert = Invertir
editor-usual = Partida habitual
editor-goal = Objetivo
editor-on-stars = Terminar en las estrellas
editor-anywhere = Terminar donde sea
editor-leave = Fichas al final
editor-stuck = Terminar sin ninguna jugada posible
editor-rules = Juego
editor-jumps = Solitario de fichas
editor-port-and-sweep = { "Port-and-Sweep" }
editor-solve = Resolver
editor-play = Jugar
editor-keyboard = Con el teclado: flechas para moverte por el tablero y Enter para cambiar un agujero.
drawing-intro = Toca un punto para poner un agujero, y otra vez para quitarlo.
drawing-lattice = Trama
drawing-square = Cuadrada
drawing-triangular = { "Triangular" }
drawing-more-room = Más espacio
drawing-done = Usar este tablero
drawing-cancel = Cancelar
drawing-no-jump = Un tablero necesita al menos tres agujeros seguidos en línea.
drawing-too-many = Un tablero puede tener como máximo { $count } agujeros.
drawing-too-wide = Un tablero puede ocupar como máximo { $count } columnas y { $count } filas.
solver-show-solution = Mostrar una solución
solver-change = Cambiar la posición
solver-keep = Guardar o compartir
solver-copy-link = Copiar el enlace
solver-save-file = Guardar el reto
solver-save-diagram = Guardar el diagrama
code-heading = Abrir un reto impreso
code-help = Cada reto impreso lleva su código al lado.
code-open = Abrir
code-malformed = Esto no es el código de un reto. Un código tiene el nombre de un tablero, un guion y, después, letras y cifras.
code-mistyped = A este código le falta un carácter, o tiene uno equivocado. Compáralo con la hoja.
code-unknown-board = Este código es del tablero «{ $board }», que no está en esta guía.
code-newer = Este código es de un tipo de reto más reciente, que esta guía no puede abrir.
another-none = No se encontró ningún reto nuevo de nivel { $level } en este tablero. Prueba con otro nivel.
daily = Reto del día
daily-play = Jugar el reto de hoy
js-level = { level }
js-editor-count = { $count ->
    [one] { $count } ficha
   *[other] { $count } fichas
}.
js-editor-no-pegs = El tablero está vacío. Toca los agujeros que llevan ficha.
js-editor-no-stars = No hay ninguna estrella. Toca los agujeros donde hay que terminar, o elige terminar donde sea.
js-editor-bad-leave = El número de fichas al final debe ser un entero, de 1 en adelante.
js-editor-too-few = El objetivo es dejar { $count }, así que al inicio debe haber más.
js-drawing-hole = Fila { $row }, punto { $place }: con agujero
js-drawing-point = Fila { $row }, punto { $place }: sin agujero
js-drawing-count = { $count ->
    [one] { $count } agujero
   *[other] { $count } agujeros
}.
js-solver-damaged = Esta dirección está dañada, o nombra un tablero que no está en esta guía.
js-solver-opening = Abriendo…
js-solver-making = Creando un reto…
js-solver-counting = Contando las soluciones…
js-solver-again = Reintentar
js-solver-count = Contar las soluciones
js-solver-uncounted = Aquí hay demasiadas posiciones para contar las soluciones.
js-solver-solved = Tiene solución: { $lengths }
js-solver-impossible = No tiene solución
js-solver-unknown = Sin decidir: por ahora, la búsqueda no ha encontrado ni una solución ni una demostración.
js-solver-out-of-memory = Sin decidir: la búsqueda necesita más memoria de la que puede darle un navegador. El programa pegsmith puede llegar más lejos con el archivo del reto.
js-solver-copied = Enlace copiado.
js-solver-copy-this = Copia esta dirección: { $address }
js-solver-saved = { $verdict ->
    [solved] Se guardó { $name }, con una solución.
    [impossible] Se guardó { $name }, marcado como imposible.
   *[unknown] Se guardó { $name }. No lleva respuesta, porque el reto sigue sin decidir.
}
js-solver-saved-diagram = Se guardó { $name }.
js-solver-saving = Preparando el archivo…
editor-plan = Ver plan
plan-from-here = Buscar un plan desde aquí
js-solver-planned = Tiene solución, con este plan

## The sheet maker

sheets-offer = Crea tus propias hojas
sheets-offer-note = Retos nuevos de los niveles que elijas, para un alumno o para toda la clase.
sheets-needs-script = Para crear hojas hace falta JavaScript. Los cuadernillos de la página «{ downloads }» funcionan sin él.
sheets-choices = Tus hojas
sheets-levels = Niveles
sheets-levels-note = El 1 es el más fácil, y el 5, el más difícil.
sheets-level-range = Niveles { $first } a { $last }
sheets-count = Número de retos
sheets-sets = Series distintas
sheets-sets-note = Con una serie por alumno, cada cual recibe retos distintos de los mismos niveles.
sheets-paper = Papel
sheets-answers-back = Al final
sheets-answers-separate = En otro archivo
sheets-answers-none = No
sheets-automatic = Automático
sheets-layout = Título y diseño
sheets-title = Título
sheets-per-page = Retos por página
sheets-labels = Nombres de los agujeros
sheets-labels-coordinates = Letras y números en los bordes
sheets-labels-numbers = Un número en cada agujero
sheets-name-line = Una línea para el nombre y la fecha
sheets-boxes = Recuadros para anotar los saltos
sheets-large-print = Letra grande
sheets-extras = Tarjetas, reglas, pistas y cuadernillos
sheets-hints = Páginas de pistas
sheets-short-answers = Respuestas breves, sin diagramas
sheets-cover = Un cuadernillo con portada, reglas y consejos
sheets-fold = Un cuadernillo para doblar y grapar
sheets-life-size = Un tablero a tamaño real, para monedas
sheets-spacing = Milímetros entre los agujeros del tablero a tamaño real
sheets-kind = Tipo de reto
sheets-rules = Juego
sheets-peg-count = Número de fichas
sheets-peg-count-note = Un número, como 8, o un intervalo, como 6-10.
sheets-finish = La última ficha termina
sheets-finish-varies = En una estrella, que varía
sheets-finish-any = Donde sea
sheets-finish-hole = Siempre en el mismo agujero
sheets-unique = Con una única solución
sheets-symmetric = Figuras simétricas
sheets-seed = Semilla
sheets-seed-note = Con las mismas opciones y la misma semilla salen los mismos retos. Forma parte del código de hoja, al pie de cada página.
sheets-preview = Vista previa
sheets-download = Descargar el PDF
sheets-download-answers = Solo respuestas
sheets-different = Otros retos
sheets-cancel = Detener
sheets-retry = Reintentar
sheets-previous = Anterior
sheets-next = Siguiente
sheets-page = Página { $page } de { $pages }
sheets-answer-page = Respuestas, página { $page } de { $pages }
sheets-pages = { $count ->
    [one] { $count } página
   *[other] { $count } páginas
}
sheets-in-sets = { $sets } series de { $puzzles }
sheets-with-answers = { $puzzles } con respuestas, en { $pages }.
sheets-without-answers = { $puzzles } en { $pages }.
sheets-with-key = { $puzzles } en { $pages }, y las respuestas en otro archivo de { $key }.
sheets-note-fold = Las páginas van en orden para doblarlas. Imprime a tamaño real y a doble cara, girando por el borde
    corto. Después, dobla las hojas juntas y grápalas.
sheets-note-uneven = Este tablero tiene muy pocos retos de algunos niveles, así que se completa con los demás: { $mix }.
sheets-of-level = { $count } de nivel { $level }
sheets-note-unknown = La dirección incluye «{ $name }», que no es ninguna de las opciones. No se ha tenido en cuenta.
sheets-bad-value = La dirección indica «{ $value }» para «{ $name }», y eso no es posible. Vuelve a elegir.
sheets-bad-board = Esta guía no tiene el tablero «{ $value }». Elige uno de la lista.
sheets-bad-level = No existe el nivel «{ $value }». Los niveles van del 1 al 5.
sheets-bad-count = «{ $value }» no sirve como número de retos. Escribe un número entero del 1 al { $most }.
sheets-bad-sets = «{ $value }» no sirve como número de series. Escribe un número entero, de 1 en adelante.
sheets-bad-seed = «{ $value }» no sirve como semilla. Escribe un número entero o elige «{ sheets-different }».
sheets-bad-peg-count = «{ $value }» no sirve como número de fichas. Escribe un número, como 8, o un intervalo, como 6-10.
sheets-bad-finish = En este tablero, la última ficha no puede terminar en «{ $value }». Elige un final de la lista.
sheets-bad-spacing = «{ $value }» no sirve como distancia entre agujeros. Escribe un número de milímetros, de 5 a 100.
sheets-too-many = Son más de { $most } retos en total. Pide menos retos o menos series.
sheets-long-title = El título es demasiado largo. Puede tener hasta { $most } caracteres.
sheets-wrong-lattice = No se puede jugar a Port-and-Sweep en un tablero triangular. Elige otro tablero u otro juego.
sheets-ran-dry = { $found ->
    [0] No se encontró ningún reto de estos niveles en este tablero. Elige otros niveles o un tablero más grande.
    [one] De los { $asked } retos, solo se encontró uno de estos niveles en este tablero. Pide menos, o
        elige más niveles o un tablero más grande.
   *[other] De los { $asked } retos, solo se encontraron { $found } de estos niveles en este tablero. Pide menos, o
        elige más niveles o un tablero más grande.
}
sheets-ran-dry-sets = Cada serie necesita sus propios retos, así que conviene pedir menos series.
sheets-ran-dry-kind = Las opciones de «{ sheets-kind }» también descartan muchos retos.
sheets-no-font = No se puede imprimir el carácter «{ $character }», porque no está en ninguna fuente de esta guía.
sheets-crowded = Con { $asked } retos por página, los diagramas quedarían demasiado pequeños. Elige { $fitting }, o un papel más grande.
sheets-board-too-large = El tablero a tamaño real ocuparía demasiadas páginas. Entre sus agujeros puede haber como máximo { $fitting } mm.
sheets-no-room = Esto no cabe en la página. Elige un papel más grande, o quita la letra grande o los recuadros.
sheets-unprintable = Estas hojas no se pueden imprimir. Dile esto a quien publica la guía: { $reason }.
js-sheets-making = Creando las hojas…
js-sheets-stopped = Detenido.
js-sheets-saved = Guardado: { $files }
sheets-paper-letter = Carta

## Ways to name holes

scheme-coordinates = coordenadas
scheme-numbers = números desde el 1, en orden de lectura
scheme-numbers-from-0 = números desde el 0, en orden de lectura
scheme-digits = dos cifras desde el 1, primero la columna
scheme-digits-row-first = dos cifras desde el 1, primero la fila
scheme-digits-from-0 = dos cifras desde el 0, primero la columna
scheme-digits-from-0-row-first = dos cifras desde el 0, primero la fila
scheme-pairs = pares desde el 0, primero la columna
scheme-pairs-row-first = pares desde el 0, primero la fila
scheme-pairs-from-1 = pares desde el 1, primero la columna
scheme-pairs-from-1-row-first = pares desde el 1, primero la fila
scheme-rows-and-columns = filas y columnas desde el 1
scheme-rows-and-columns-from-0 = filas y columnas desde el 0
scheme-alphabet = letras en orden de lectura
scheme-letters = las letras del tablero inglés
scheme-directions = coordenadas y direcciones
scheme-coordinates-row-first = coordenadas, primero la fila
scheme-row-letters = una letra para la fila y un número para el lugar en ella
scheme-hexadecimal = cifras hexadecimales desde el 1
scheme-hexadecimal-from-0 = cifras hexadecimales desde el 0
scheme-grid = números desde el 1, por toda la cuadrícula
scheme-grid-from-0 = números desde el 0, por toda la cuadrícula
scheme-key = los nombres de la leyenda del propio texto
scheme-guessed = nombres que van de { $first }, el primer agujero de arriba, a { $last }, el último de abajo

## A solution that was sent: how it was read

import-quoted = «{ $text }»
import-read-as = Los agujeros se leyeron como { $scheme }.
import-also-solves = También resuelve el reto si se lee como { $scheme }.
import-repaired = Corrección aplicada: { $edit }.
import-left-out = Se omitió { $text }, en la línea { $line }, porque no forma parte de un salto.
import-fits-board = No se indicó el tablero; encaja en { $board }.
import-assumed-start = No se indicó el inicio, así que se supuso un tablero lleno con { $hole } vacío, donde cae el primer salto.
import-found-finish = No se indicó el final; termina en { $hole }.
import-new-puzzle = No coincide con ningún reto conocido, así que este es un archivo de reto, con su { $key }; va en puzzles/.

## A solution that was sent: what is wrong

import-too-long = Esto es mucho más largo que cualquier solución.
import-no-jumps = No se encontró ninguna lista de saltos en este texto.
import-ambiguous = El texto se puede leer de dos maneras: { $first }; y { $second }.
import-way-hole = como { $scheme }, con { $hole } en la fila { $row } desde arriba
import-way-board = en el tablero { $board }
import-stray = { $text } no forma parte de un salto.
import-off-the-board = El salto { $number }, { $jump }, no es válido: nombra un agujero que el tablero no tiene.
import-unfinished = La partida se detiene con { $left }, y el objetivo es dejar { $goal }.
import-past-the-end = Los saltos siguen cuando la partida ya ha terminado, con { $goal }.
import-wrong-finish = La partida termina en { $end }, y no en { $finish }.
import-not-stuck = La partida deja { $left }, pero aún puede seguir, de { $from } a { $to }.
import-illegal-jump = El salto { $number }, { $jump }, no es válido: { $why }.
import-slip = El salto { $number }, { $jump }, se puede jugar, pero parece un despiste, y la partida falla más adelante.
import-illegal-step = El paso { $number }, { $jump }, no es válido: { $why }.
import-why-no-such-hole = el tablero no tiene agujero en { $hole }
import-rule-no-such-hole = Un agujero se nombra con la letra de su columna, desde la izquierda, y el número de su fila, desde arriba.
import-why-diagonal = va en diagonal
import-rule-diagonal = En una trama cuadrada solo se juega por filas y columnas.
import-why-not-a-jump = { $from } no está a dos agujeros de { $to } en línea recta
import-rule-not-a-jump = Una ficha salta sobre una sola vecina; indica únicamente de dónde sale y dónde cae.
import-rule-one-neighbour = Una ficha salta sobre una sola vecina y cae en el agujero que hay justo detrás.
import-why-no-peg = no hay ficha en { $hole }
import-rule-no-peg = Para saltar hace falta una ficha.
import-why-occupied = ya hay una ficha en { $hole }
import-rule-occupied = La ficha debe caer en un agujero vacío.
import-why-nothing-to-jump = en { $hole } no hay ficha sobre la que saltar
import-rule-nothing-to-jump = Cada salto come la ficha que hay entre sus dos agujeros.
import-why-not-a-step = { $from } no está a dos ni a tres casillas de { $to } en línea recta
import-rule-not-a-step = Un traslado avanza dos casillas por una fila o una columna, y un barrido, tres.
import-why-nothing-to-port = en { $hole } no hay dos fichas
import-rule-nothing-to-port = Un traslado quita dos fichas de su primera casilla.
import-why-no-room-to-port = ya hay dos fichas en { $hole }
import-rule-no-room-to-port = Un traslado añade una ficha, y en una casilla caben dos como máximo.
import-why-no-counter = no hay ficha en { $hole }
import-rule-no-counter = Un barrido quita una ficha de cada una de sus tres primeras casillas.
import-why-nothing-to-sweep = en { $hole } no hay ficha que barrer
import-rule-nothing-to-sweep = { import-rule-no-counter }
import-why-no-room-to-sweep = la casilla { $hole } no está vacía
import-rule-no-room-to-sweep = Un barrido añade dos fichas, y en una casilla caben dos como máximo.

## A solution that was sent: what may help

import-one-at-a-time = Pega las soluciones de una en una.
import-form = Cada salto necesita dos agujeros, como en { $jump }, o un agujero y una dirección.
import-mend-stray = El resto se leyó como { $scheme }, y no es una solución; corrige esto o quítalo.
import-length = Todas las soluciones tienen { $jumps }, y esta tiene { $found }.
import-finish-matters = Terminar en otro agujero no resuelve el reto.
import-must-be-stuck = Este reto solo se resuelve si no queda ninguna jugada.
# Aquí $edit empieza con mayúscula.
import-repair = { $edit } basta para que la solución sea correcta.
import-edit-change = cambiar el salto { $number } por { $jump }
import-edit-append = añadir { $jump } al final
import-edit-add = añadir { $jump } antes del salto { $number }
import-edit-remove = quitar el salto { $number }
import-edit-swap = intercambiar los saltos { $one } y { $other }
import-ask-for-repair = La corrección solo se aplica si la pides.
import-solved-earlier = El reto queda resuelto después de { $jumps }; quita el resto.
# $how es "turned" (girado) o "mirrored" (reflejado).
import-turned = Esto resuelve el reto { $how ->
    [mirrored] reflejado; sin el reflejo
   *[turned] girado; sin el giro
}, queda así: { $play }.
import-turned-finish = Esto resuelve el reto { $how ->
    [mirrored] reflejado, con final en { $finish }; sin el reflejo
   *[turned] girado, con final en { $finish }; sin el giro
}, queda así: { $play }.
import-other-puzzle = Esto resuelve otro reto, { $puzzle }, en el tablero { $board }.
import-other-game = Esto resuelve otro reto de este tablero: sin ficha en { $empty } y con final en { $finish }.
import-other-board = Esto resuelve un reto de otro tablero, { $board }: sin ficha en { $empty } y con final en { $finish }.
import-were-read-as = { import-read-as }
import-start-was-assumed = No se indicó el inicio, así que se supuso el tablero { $board } lleno, con { $hole } vacío.

## A game or a drawing that was sent: how it was read

import-read-pictures = Los saltos se leyeron de los dibujos.
import-read-backwards = Los dibujos van del final de la partida a su inicio, así que se leyeron del último al primero.
import-chose-way-round = El dibujo de la línea { $line } no muestra en qué sentido se hizo su jugada, así que se eligió uno.
import-unseen-first-jump = Se añadió el primer salto, que lleva del inicio del reto al primer dibujo.
import-named-pegs = Se entendió que cada ficha conserva el nombre del agujero en el que empezó.
import-left-out-repeated = Se omitió { $text }, en la línea { $line }, y lo mismo en { $count ->
    [one] otro caso parecido
   *[other] otros { $count } casos parecidos
}.
import-left-out-pictures = { $count ->
    [one] Se omitió el dibujo de la línea { $line }.
   *[other] Se omitieron { $count } dibujos, a partir de la línea { $line }.
}
import-left-out-copy = Se omitió una segunda copia de la partida, a partir de la línea { $line }.
import-left-out-game = Se omitió otra partida completa, a partir de la línea { $line }.
import-more-left-out = { $count ->
    [one] Se omitió un fragmento más.
   *[other] Se omitieron { $count } fragmentos más.
}
import-new-board = El tablero tiene { $count } agujeros, y no es ninguno de los conocidos.
import-pictured-start = La posición inicial se tomó del texto.
import-recognised = No se indicó el reto; los saltos resuelven { $puzzle }.
import-peg-marks = Se interpretó { $marks } como ficha.
import-filler = Se interpretó { $mark } como un lugar sin agujero.
import-pictured-finish = El segundo dibujo se tomó como posición final.
import-any-finish = No se indicó el final, así que el objetivo es dejar una sola ficha, donde sea.
import-start-of = Así empieza { $puzzle }.

## A game or a drawing that was sent: why it was not taken

import-unknown-naming = No se reconoció la forma en que este texto nombra los agujeros.
import-unsure = No está claro si { $text } es un salto de la partida o un comentario.
import-which-peg = El dibujo tiene los signos { $marks }, y no está claro cuál es la ficha.
import-no-such-mark = El dibujo no tiene ese signo, sino solo { $marks }.
import-several-games = Este texto contiene { $count } partidas completas.
import-unknown-board = Los saltos no encajan en ningún tablero conocido.
import-not-this-puzzle = Esta no es una solución del reto indicado.
import-other-start = Parece que la partida no empieza con el tablero lleno, porque así no se podría jugar el salto { $number }, { $jump }.
import-too-few = Son muy pocos saltos para un tablero lleno, y el texto no muestra cómo empieza la partida.
import-no-first-jump = El primer dibujo está a un salto de un tablero lleno, así que puede faltar el primer salto.
import-last-first = Puede que los saltos estén escritos del último al primero.
import-peg-put-back = Para el salto { $number }, { $jump }, habría que volver a poner una ficha en { $hole }.
import-picture-shape = Los signos de este dibujo no se alinean para formar un tablero.
import-picture-several = Este dibujo muestra tableros distintos, uno junto a otro.
import-picture-filler = No está claro qué signo de este dibujo representa un lugar sin agujero.
import-picture-other-board = Este dibujo no es del tablero indicado.
import-picture-leap = No se puede llegar a este dibujo desde el anterior con una sola jugada.
import-picture-peg-put-back = En este dibujo se ha vuelto a poner una ficha.
import-picture-seed = Esto es una semilla aleatoria, y solo el programa Pegs puede crear el tablero a partir de ella.

## A game or a drawing that was sent: what may help

import-redraw-shape = Dibuja cada agujero en su columna, con un máximo de 128 agujeros, 26 filas y 26 columnas.
import-redraw-several = Envía los tableros de uno en uno.
import-redraw-filler = Deja espacios en blanco donde el tablero no tiene agujero.
import-redraw-other-board = Dibuja todos los agujeros de ese tablero, o indica cuál es el tablero dibujado.
import-redraw-leap = Muestra el tablero después de cada salto, o escribe la lista de saltos.
import-redraw-peg-put-back = Una ficha comida ya no vuelve al tablero.
import-redraw-seed = Envía en su lugar el identificador de la partida, que Pegs muestra en «Specific».
import-send-key = Añade un dibujo del tablero con el nombre de cada agujero.
import-send-bare-list = Envía solo la lista de saltos, y deja los comentarios para el final.
import-send-start = Añade un dibujo del tablero al empezar la partida.
import-send-in-order = Envía solo los saltos, del primero al último. En orden inverso, estos quedan así: { $play }.
import-game = La partida { $number } empieza en la línea { $line } y resuelve «{ $puzzle }».
import-covered-square = Son una solución en el tablero que recorren: { $count } agujeros, de { $columns } por { $rows }.
import-covered-triangular = Son una solución en el tablero que recorren: { $count } agujeros, en { $rows } filas escalonadas.
import-implied-start = Es una solución si empieza con fichas en { $pegs }, y termina en { $finish }.
import-puzzle-was-assumed = No se indicó el reto, así que se supuso que los saltos son de { $puzzle }.
import-partial-repair = { $edit } basta para que la partida sea una solución, pero de { $lengths }, así que también hay que cambiar lo que declara el archivo.

## The reply that a maintainer sends to a contributor

reply-thanks = Gracias por tu solución.
reply-thanks-text = Gracias por tu mensaje.
reply-right = Es correcta: resuelve { $puzzle } con { $lengths }.
reply-repaired = Si se hace un cambio, resuelve { $puzzle } con { $lengths }.
reply-wrong = Todavía no funciona del todo.
reply-unread = Aún no hemos podido comprobarla, aunque bien puede ser correcta.
reply-question = Tenemos una pregunta antes de poder usar lo que enviaste.
reply-drawing = Lo hemos leído como esta posición, con una «o» por cada ficha y un punto por cada agujero vacío:
reply-board = Lo hemos leído como este tablero, con un punto por cada agujero:
reply-before-jump = Este es el tablero justo antes del salto { $number }. Cada punto es un agujero vacío.
reply-at-the-end = Este es el tablero después del último salto. Cada punto es un agujero vacío.
reply-how-read = Así hemos leído tu texto:
reply-ask-which-peg = ¿Cuál es?
reply-ask-which-way = ¿Cuál querías decir?
reply-first = Es la primera solución que tenemos de este reto.
reply-record = Tiene menos jugadas que todas las soluciones que tenemos: la mejor era de { $moves }.
reply-ties = Iguala a la mejor que tenemos, con { $moves }.
reply-rank = Por número de jugadas, ocupa el puesto { $rank } de { $count }; la mejor que tenemos es de { $moves }.
reply-original = No repite ninguna de las soluciones que tenemos.
reply-repeats-same = Repite { $solution } salto por salto, así que el mérito sigue siendo de esa solución.
reply-repeats-turned = Es un giro o un reflejo de { $solution }, así que el mérito sigue siendo de esa solución.
reply-repeats-reordered = Tiene los mismos saltos que { $solution }, en otro orden.

## Solutions that repeat others, in the guide's lists

repeat-same = Una copia de { $solution }
repeat-turned = Un giro o un reflejo de { $solution }
repeat-reordered = Los saltos de { $solution }, en otro orden

## Records

record = Récord
record-proved = { $moves }, el mínimo posible
record-best-known = { $moves }, lo mejor que conocemos
record-best-here = { $moves }, lo mejor de esta guía
record-cited = { $moves }, según lo publicado
record-replay = Juégalo o mira esta solución
shortest-game = La partida más corta aquí:
proved-mark = Mínimo demostrado
proved-key = Una marca indica que, al generar esta guía, se demostró que no bastan menos jugadas.
unproved-key = Un número de jugadas sin marca es el mejor que conocemos, salvo que se cite otro mejor.
empty-heading = Agujero vacío
finish-heading = Última ficha y jugadas de la mejor solución
problem-heading = Problema
moves-heading = Jugadas
author-heading = Autoría
published = Publicado: { $result } ({ $credit }).
published-on-board = Publicado para la partida más corta de este tablero: { $result } ({ $credit }).
published-at-least = al menos { $moves }
published-exactly = { $moves }, y no menos
published-range = de { $least } a { $moves }

## The date of a solution

date-month = { $month } de { $year }
date-day = { $day } de { $month } de { $year }
date-month-name = { $month ->
    [1] enero
    [2] febrero
    [3] marzo
    [4] abril
    [5] mayo
    [6] junio
    [7] julio
    [8] agosto
    [9] septiembre
    [10] octubre
    [11] noviembre
   *[12] diciembre
}

## The check page

check-needs-script = Para comprobar aquí una solución hace falta JavaScript.
check-text = Tu solución
check-text-help = Sirven coordenadas, números, letras o direcciones. Se comprueba en este dispositivo y no se envía a ninguna parte.
check-puzzle = Reto
check-puzzle-help = Su nombre, o el código que lleva en la hoja.
check-board = Tablero
check-holes = Notación de los agujeros
check-work-out = Detectar automáticamente
check-submit = Comprobar
check-open = Abrir un archivo de texto
check-clear = Borrar
check-right = Esta solución es correcta
check-repaired = Con el cambio, es correcta
check-wrong = Tal como se leyó, no es una solución
check-unread = No se pudo leer
check-ambiguous = ¿Cuál querías decir?
check-which-puzzle = ¿Qué reto es?
check-no-such-puzzle = Ningún reto tiene el nombre o el código { $name }. Elige uno de la lista o deja el campo en blanco.
check-shared-title = Hay varios retos que se llaman { $name }. Elige uno de la lista.
check-line = Línea { $line }
check-select = Mostrarlo en mi texto
check-before-jump = El tablero justo antes del salto { $number }, cuyos agujeros llevan un aro.
check-at-the-end = El tablero después del último salto.
check-if-misread = Si tu texto se leyó mal, deja solo los saltos, sin comentarios ni dibujos, o elige el tablero y
    la notación de sus agujeros.
check-jumps-read = Los saltos que se leyeron
check-other-start = Si tu partida empieza de otra manera, elige su reto arriba.
check-left-out = Lo que se omitió
check-more-left-out = Y { $count } más.
check-offer-repair = Aplicar la corrección
check-offer-puzzle = Comprobar como { $puzzle }
check-offer-board = Comprobar como partida libre en { $board }
check-offer-scheme = Leer como { $scheme }
check-send = El archivo para enviar
check-author = Autor (opcional)
check-source = Fuente (opcional)
check-source-help = Dónde se publicó, si no es tuya.
check-save = Guardar el archivo
check-send-help = Envíalo a quien mantiene esta guía, por correo o en una pull request.
js-check-busy = Comprobando…
js-check-empty = Primero pega una solución o abre un archivo de texto.
js-check-too-large = Esto supera el límite de { $limit } MiB. Comprueba las soluciones de una en una.
js-check-not-text = No se pudo leer { $name } como texto UTF-8. Copia sus saltos y pégalos aquí.
check-drawing = Esto es un dibujo, no una solución
check-drawing-position = Muestra esta posición, sin saltos. Para comprobar una solución, añade sus saltos debajo del dibujo.
check-drawing-board = Muestra este tablero, sin fichas. Para comprobar una solución, añade sus saltos debajo del dibujo.
check-drawing-caption = Lo que se leyó
check-drawing-open = Jugar o buscar la solución
check-offer-peg = { $mark } es la ficha
check-offer-game = Comprobar la partida { $number }
check-offer-covered = Comprobar en ese tablero
check-offer-start = Comprobar desde ese inicio

## Booklets

print-contents = Índice
print-set = Serie { $number }
print-ungraded = Retos más largos
print-puzzle-range = Retos { $first } a { $last }
print-name = Nombre
print-date = Fecha
print-seed = Semilla { $seed }
print-why-not = { $goal } ¿Por qué no se puede?
print-qr = Juega este reto en { $url }
print-page = { $page }
print-puzzle-on = Reto: p. { $page }
print-hint-on = Pista: p. { $page }
print-halfway-on = Otra pista: p. { $page }
print-answer-on = Respuesta: p. { $page }
print-hints-first = Pistas: cómo empezar
print-hints-halfway = Pistas: a medio camino
print-start-with = Empieza con { $jump }.
print-halfway = { $count ->
    [one] Reto { $number }, tras { $count } salto
   *[other] Reto { $number }, tras { $count } saltos
}
print-answers = Respuestas
print-answers-to = { $title } (respuestas)
print-life-size = { $count ->
    [one] Un tablero para jugar
   *[other] Tableros para jugar
}
print-life-size-title = Para jugar: { $board }
print-life-size-note = Usa monedas o fichas de otro juego. Entre los agujeros hay { $spacing } mm. Imprime a tamaño real: la barra
    debe medir { $bar } mm.
print-numbers-note = En los retos y las respuestas de este cuadernillo, en cambio, cada agujero lleva un número, como en { $jump }.
print-see-puzzles = { $count ->
    [one] Mira el reto { $numbers }.
   *[other] Mira los retos { $numbers }.
}
sheets-conflict = «{ $one }» no se puede combinar con «{ $other }». Elige una de las dos opciones.
print-chapter = Capítulo { $number }
print-for-the-teacher = Para el docente
print-after-jumps = { $count ->
    [one] Tras un salto:
   *[other] Tras { $count } saltos:
}

## Printed rules, life-size boards, cards and sheet codes

figure-arrows = Las flechas muestran { $play }.
print-arrows-key = Juega las flechas en el orden de sus números. Un número oscuro está sobre una ficha, y uno claro, sobre un agujero al que acaba de llegar una. Cada diagrama continúa el anterior.
primer-title = Cómo se juega
primer-introduction = Es un juego para una persona. Cada salto quita una ficha del tablero. ¿Puedes terminar en la estrella?
primer-introduction-counters = Port-and-Sweep es un juego para una persona. Hay dos tipos de paso, y cada uno quita una ficha del tablero.
primer-set-up-title = Prepara
primer-set-up = Pon una ficha o una moneda en cada punto oscuro, aunque tenga estrella.
primer-set-up-counters-title = Prepara
primer-set-up-counters = Pon las fichas como en el dibujo. Una casilla tiene una, dos o ninguna.
primer-jump-title = Salta
primer-jump = Salta sobre una ficha vecina hasta el agujero vacío de detrás.
primer-taking-title = Come la ficha
primer-taking = La ficha sobre la que saltas sale del tablero.
primer-taking-example = La ficha de { $hole } ya no está.
primer-square-title = En línea recta
primer-square = Salta hacia los lados, hacia arriba o hacia abajo, nunca en diagonal.
primer-row-title = A los dos lados
primer-row = Salta a la izquierda o a la derecha.
primer-triangular-title = Sigue las líneas
primer-triangular = Salta hacia los lados o por una línea inclinada.
primer-directions-example = { $count ->
    [one] La ficha de { $hole } puede caer en el aro.
   *[other] La ficha de { $hole } puede caer en cualquier aro.
}
primer-port-title = El traslado
primer-port = Salen dos fichas de una casilla y llega una dos casillas más allá, en su fila o columna.
primer-sweep-title = El barrido
primer-sweep = De tres casillas en línea sale una ficha de cada una. Llegan dos a la siguiente, que debe estar vacía.
primer-goal-title = Gana
primer-goal = Deja una ficha en cada estrella, y ninguna más. Si no hay estrella, el reto dice cuántas dejar.
primer-goal-counters-title = Gana
primer-goal-counters = { primer-goal }
primer-goal-example = Aquí se gana en { $hole }.
primer-missed-title = Casi
primer-missed = Si la última ficha queda en otro agujero, no ganas.
primer-missed-example = Esta ficha está en { $hole }, y no en la estrella.
primer-stuck-title = ¿Sin saltos?
primer-stuck = Si no puedes saltar, empieza de nuevo y prueba otro camino.
primer-stuck-may-win = Algunos retos piden justo eso. En los demás, empieza de nuevo.
primer-stuck-example = Ninguna de las dos puede saltar.
primer-numbers-title = Anótalo
primer-numbers = Cada agujero tiene un número. Escribe de dónde sales y dónde caes.
primer-coordinates-title = Anótalo
primer-coordinates = Cada agujero tiene una letra (columna) y un número (fila). Escribe de dónde sales y dónde caes.
primer-slanting-title = Anótalo
primer-slanting = Cada agujero tiene una letra (columna inclinada) y un número (fila). Escribe de dónde sales y dónde caes.
primer-writing-example = Este salto es { $jump }.
primer-moves-title = Sigue saltando
primer-moves = Una ficha puede saltar varias veces seguidas. Eso es una jugada.
primer-moves-example = Esta ficha gana con { $jumps }.
primer-together-title = Mantén las fichas juntas
primer-together = Una ficha necesita una vecina para saltar o para que la coman. Intenta no dejar ninguna sola.
primer-good-jump = Después de { $jump }, todavía puedes ganar.
primer-bad-jump = Después de { $jump }, ya no.
primer-lone-peg = Ninguna ficha puede alcanzar a la de { $hole }.
primer-backwards-title = Piensa desde la estrella
primer-backwards = El último salto necesita dos fichas en línea con la estrella. ¿Cómo pueden llegar ahí?
primer-backwards-counters-title = Piensa desde la estrella
primer-backwards-counters = El último paso es un traslado, desde dos casillas más allá. ¿Cómo pueden llegar ahí dos fichas?
primer-ending = Desde aquí, ganas con { $moves }.
primer-corners-title = Cuidado con las esquinas
primer-corners = No se puede saltar sobre una esquina, así que su ficha tiene que salir saltando. Llévale una vecina a tiempo.
primer-corners-example = A estas fichas nadie las puede comer donde están.
primer-purges-title = Quita bloques con limpiezas
primer-purge-example = { $title }: { $moves }.
print-duplex-short = Imprime a tamaño real y a doble cara, girando por el borde corto.
print-duplex-long = Imprime a tamaño real y a doble cara, girando por el borde largo.
print-sheet-code = Código de hoja: { $code }
print-tile-title = { $title } · parte { $part } de { $parts }
print-tile-note = Recorta por el marco y une las partes con cinta adhesiva: { $across } a lo ancho y { $down } a lo alto.
print-card-answer = Respuesta
print-card-hint = Pista
sheets-how-to-play = Una página sobre cómo se juega
sheets-bound = El interior de un libro, para encuadernar en una imprenta
sheets-cards = Hacer tarjetas
sheets-cards-none = No, hojas de papel
sheets-cards-poker = Póquer, 2½ × 3½ pulgadas
sheets-cards-tarot = Tarot, 2¾ × 4¾ pulgadas
sheets-cards-note = Cada tarjeta lleva un reto por delante y la respuesta por detrás. Para una imprenta, elige «{ sheets-paper-card }» como papel.
sheets-paper-card = Tarjeta
sheets-paper-other = Otro tamaño de papel
sheets-paper-other-note = Por ejemplo, 170x240mm o 6x9in.
sheets-bad-paper = «{ $value }» no es un tamaño de papel. Escribe uno como 170x240mm o 6x9in, con lados de 70 a 2000 mm.
sheets-note-cards = Imprime a tamaño real y a doble cara, como se indica en el margen. Después, corta de marca a marca.
sheets-card-too-small = Hay un reto que no cabe en tarjetas de este tamaño. Elige tarjetas más grandes.
sheets-paper-too-small = En este papel no cabe ninguna tarjeta de este tamaño. Elige un papel más grande.
sheets-idea = La idea clave de cada reto
sheets-idea-any = Cualquiera
sheets-idea-one-move = Una ficha lo hace todo
sheets-idea-stray-peg = Rescatar una ficha aislada
sheets-idea-away-from-star = Alejarse de la estrella
sheets-idea-only-opening = Solo un primer salto gana
sheets-bad-idea = La idea «{ $value }» no es posible con este tablero y este juego. Elige otra.
sheets-remake = ¿No encuentras las respuestas?
sheets-code = El código de hoja, o los códigos de los retos
sheets-code-note = Escribe el código de hoja que hay al pie de una página para volver a crear esas hojas con sus respuestas. Si no lo hay, escribe los códigos que van debajo de los retos, separados por espacios.
sheets-note-code = Estos retos salen del código. Bórralo para crear otros nuevos.
sheets-bad-code = «{ $value }» no es un código, o le falta un carácter, o tiene uno equivocado.
sheets-code-differs = Este código de hoja no da los retos con los que se imprimió. Revisa cada carácter. Si está bien, escribe en su lugar los códigos que van debajo de los retos.
sheets-code-unsolved = El reto «{ $value }» es demasiado difícil para resolverlo aquí.
