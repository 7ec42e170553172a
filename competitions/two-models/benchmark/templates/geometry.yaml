format_version: 1
templates:
  rectangle_area:
    topic: geometry
    variables: {length: 4..12, width: 2..9}
    names:
      plot: [garden, field, yard, lawn, patio, courtyard, playground, terrace]
    constraints: [width < length]
    answer: length * width
    check: answer == len(product(range(length), range(width)))
    wordings:
      - A rectangular <plot> is <length> meters long and <width> meters wide. What is its area in square meters?
      - What is the area, in square meters, of a rectangular <plot> measuring <length> meters by <width> meters?
      - Find the area in square meters of a rectangular <plot> with width <width> meters and length <length> meters.
      - The sides of a rectangular <plot> are <length> meters and <width> meters. How many square meters does it cover?
    domains:
      - A rectangular photo is <length> inches by <width> inches. What is its area in square inches?
      - A rectangular forest is <length> miles long and <width> miles wide. What is its area in square miles?
      - A rectangular rug measures <length> feet by <width> feet. How many square feet does it cover?
  square_area:
    topic: geometry
    variables: {side: 2..15}
    names:
      plot: [garden, field, yard, lawn, patio, courtyard, playground, terrace]
    answer: side ** 2
    check: answer == sum(2 * i + 1 for i in range(side))
    wordings:
      - A square <plot> has sides of <side> meters. What is its area in square meters?
      - What is the area, in square meters, of a square <plot> with side length <side> meters?
      - Each side of a square <plot> is <side> meters long. Find its area in square meters.
      - How many square meters does a square <plot> cover if one side measures <side> meters?
    domains:
      - A square photo has sides of <side> inches. What is its area in square inches?
      - A square forest is <side> miles on each side. What is its area in square miles?
      - Each side of a square rug is <side> feet long. What is its area in square feet?
  square_perimeter:
    topic: geometry
    variables: {side: 2..15}
    names:
      plot: [garden, field, yard, lawn, patio, courtyard, playground, terrace]
    answer: 4 * side
    check: answer - side - side - side == side
    wordings:
      - A square <plot> has sides of <side> meters. What is its perimeter in meters?
      - What is the perimeter, in meters, of a square <plot> with side length <side> meters?
      - Each of the four sides of a square <plot> is <side> meters long. Find its perimeter in meters.
      - How many meters of fence go around a square <plot> whose sides are <side> meters each?
  square_side_from_area:
    topic: geometry
    variables: {side: 2..13}
    names:
      colour: colour
      quad: [ABCD, PQRS, WXYZ, EFGH, KLMN, JKLM, STUV]
      plot: [garden, field, yard, lawn, patio, courtyard, playground, terrace]
    steps: {area: side * side}
    answer: isqrt(area)
    check: answer * answer == area
    wordings:
      - A <colour> square has an area of <area>. What is its side length?
      - What is the side length of a <colour> square with area <area>?
      - The area of square <quad> is <area>. Find the length of one side.
      - A square <plot> has an area of <area> square meters. How many meters long is each side?
    domains:
      - A square photo has an area of <area> square inches. How many inches long is each side?
      - A square forest covers <area> square miles. How many miles long is each side?
      - A square rug has an area of <area> square feet. What is its side length in feet?
  triangle_perimeter:
    topic: geometry
    variables: {a: 2..5, b: 3..6, c: 4..8}
    names:
      tri: [ABC, PQR, XYZ, DEF, KLM, RST, UVW]
      colour: colour
    constraints: [a <= b <= c, a + b > c]
    answer: a + b + c
    check: answer - c - b == a
    wordings:
      - Triangle <tri> has sides of length <a>, <b> and <c>. What is its perimeter?
      - What is the perimeter of triangle <tri>, whose sides measure <a>, <b> and <c>?
      - The sides of triangle <tri> are <a>, <b> and <c>. What is the perimeter of the triangle?
      - A <colour> triangle has side lengths <a>, <b> and <c>. Find its perimeter.
  triangle_area:
    topic: geometry
    variables: {base: 2..10 by 2, height: 2..10}
    names:
      tri: [ABC, PQR, XYZ, DEF, KLM, RST, UVW]
    steps: {rectangle: base * height}
    answer: rectangle / 2
    check: 2 * answer == len(product(range(base), range(height)))
    wordings:
      - Triangle <tri> has a base of <base> and a height of <height>. What is its area?
      - What is the area of triangle <tri>, with base <base> and height <height>?
      - The height of triangle <tri> is <height> and its base is <base>. Find its area.
      - Find the area of triangle <tri> if its base measures <base> and its height measures <height>.
  regular_polygon_perimeter:
    topic: geometry
    variables: {sides: 3..8, side: 2..10}
    names:
      flat: [tile, card, sticker, label, patch, coaster, mirror, sign]
      colour: colour
    answer: sides * side
    check: answer == sum(side for _ in range(sides))
    wordings:
      - A <flat> has <sides> equal sides, each <side> inches long. What is its perimeter in inches?
      - What is the perimeter, in inches, of a <flat> with <sides> sides of <side> inches each?
      - Each of the <sides> sides of a <flat> measures <side> inches. Find its perimeter in inches.
      - A <colour> regular polygon has <sides> sides of length <side>. What is its perimeter?
    domains:
      - A paddock has <sides> sides, each <side> meters long. How many meters of fence surround it?
      - A race circuit has <sides> straight sides of <side> miles each. How many miles is one lap?
      - A gazebo has <sides> sides, each <side> feet long. What is its perimeter in feet?
  radius_from_diameter:
    topic: geometry
    variables: {diameter: [4, 6, 8, 10, 12, 14, 16, 20, 24, 30, 40, 100]}
    names:
      colour: colour
      point: [P, Q, R, S, T, M, N, K]
      disc: [plate, mirror, clock, tray, lid, wheel, sign, mat]
    answer: diameter / 2
    check: answer + answer == diameter
    wordings:
      - A <colour> circle has a diameter of <diameter>. What is its radius?
      - What is the radius of a <colour> circle with diameter <diameter>?
      - The diameter of circle <point> is <diameter>. Find its radius.
      - A round <disc> has a diameter of <diameter> inches. What is its radius in inches?
    domains:
      - A circular pond has a diameter of <diameter> meters. What is its radius in meters?
      - A round crater has a diameter of <diameter> miles. What is its radius in miles?
      - The diameter of a circus ring is <diameter> feet. What is its radius in feet?
  cube_volume:
    topic: geometry
    variables: {edge: 2..13}
    names: {colour: colour}
    answer: edge ** 3
    check: answer == len(product(range(edge), range(edge), range(edge)))
    wordings:
      - A <colour> cube has edges of <edge> centimeters. What is its volume in cubic centimeters?
      - What is the volume of a <colour> cube with side length <edge>?
      - Each edge of a <colour> cube is <edge> inches long. Find its volume in cubic inches.
      - Find the volume of a <colour> cube whose edges have length <edge>.
  prism_volume:
    topic: geometry
    variables: {base: [4, 5, 6, 8, 10, 12, 20], height: 2..6}
    names: {colour: colour}
    answer: base * height
    check: answer == sum(base for _ in range(height))
    wordings:
      - A <colour> prism has a base area of <base> and a height of <height>. What is its volume?
      - What is the volume of a <colour> prism with base area <base> and height <height>?
      - The height of a <colour> prism is <height> and the area of its base is <base>. Find its volume.
      - Find the volume in cubic inches of a <colour> prism <height> inches tall whose base covers <base> square inches.
  vertical_angles:
    topic: geometry
    variables: {angle: 20..160 by 5}
    names:
      point: [P, Q, R, S, T, M, N, K]
    constraints: [angle != 90]
    answer: angle
    check: answer + (180 - angle) == 180
    wordings:
      - Angles <point> and B are vertical angles. Angle B is <angle> degrees. How many degrees is angle <point>?
      - Angle <point> is <angle> degrees. How many degrees is its vertical angle?
      - Angle <point> and an angle of <angle> degrees are vertical angles. Find angle <point> in degrees.
      - One of two vertical angles at point <point> measures <angle> degrees. How many degrees is the other?
  number_line_distance:
    topic: geometry
    variables: {low: 1..10, high: 8..20}
    names:
      point: [P, Q, R, S, T, M, N, K]
      who: person
    constraints: [low < high]
    answer: high - low
    check: answer == len(range(low, high))
    wordings:
      - On a number line, how far is point <point> at <high> from the point at <low>?
      - Point <point> is at <low> on a number line. What is its distance from <high>?
      - <who> marks <low> and <high> on a number line. What is the distance between them?
      - <who> draws a segment from <low> to <high> on a number line. How long is it?
  translate_point:
    topic: geometry
    variables: {x: 1..9, y: 1..9, shift: 2..6}
    names:
      point: [P, Q, R, S, T, M, N, K]
    answer: x + shift
    check: (answer - shift, y) == (x, y)
    wordings:
      - Point <point> at (<x>, <y>) moves <shift> units right. What is its new x-coordinate?
      - What is the x-coordinate of point <point> (<x>, <y>) after it shifts <shift> units to the right?
      - Point <point> has x = <x> and y = <y>. It moves <shift> units right. What is x now?
      - Move point <point> right by <shift> units from (<x>, <y>). Find its new x-coordinate.
  scaled_side:
    topic: geometry
    variables: {side: 2..12, factor: 2..5}
    names:
      quad: [ABCD, PQRS, WXYZ, EFGH, KLMN, JKLM, STUV]
    answer: side * factor
    check: answer / side == factor
    wordings:
      - Square <quad> has side <side>. It is enlarged by a scale factor of <factor>. What is the new side length?
      - What is the side length of square <quad>, originally <side>, after enlarging by scale factor <factor>?
      - A scale factor of <factor> is applied to square <quad>, whose side is <side>. Find the new side length.
      - Square <quad>, with sides of <side>, is scaled up by a factor of <factor>. How long is each side now?
  equilateral_side:
    topic: geometry
    variables: {side: 2..15}
    names:
      tri: [ABC, PQR, XYZ, DEF, KLM, RST, UVW]
    steps: {perimeter: 3 * side}
    answer: perimeter / 3
    check: answer + answer + answer == perimeter
    wordings:
      - Equilateral triangle <tri> has a perimeter of <perimeter>. How long is each side?
      - What is the side length of equilateral triangle <tri> if its perimeter is <perimeter>?
      - The three equal sides of triangle <tri> add up to <perimeter>. Find the length of one side.
      - Triangle <tri> has three equal sides and perimeter <perimeter>. What is the length of each side?
  diameter_from_radius:
    topic: geometry
    variables: {radius: 2..15}
    names: {colour: colour}
    answer: 2 * radius
    check: answer - radius == radius
    wordings:
      - A <colour> circle has a radius of <radius>. What is its diameter?
      - What is the diameter of a <colour> circle with radius <radius>?
      - The radius of a <colour> circle is <radius>. Find its diameter.
      - Find the diameter of a <colour> disc whose radius is <radius>.
    domains:
      - A round pond has a radius of <radius> meters. What is its diameter in meters?
      - A wheel has a radius of <radius> inches. What is its diameter in inches?
      - A round crater has a radius of <radius> miles. What is its diameter in miles?
