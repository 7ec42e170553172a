format_version: 1
templates:
  largest_value:
    topic: statistics
    variables: {a: 2..20, b: 2..20, c: 2..20}
    names: {who: person}
    constraints: ["len(set([a, b, c])) == 3"]
    answer: max(a, b, c)
    check: answer in [a, b, c] and all(answer >= x for x in [a, b, c])
    wordings:
      - <who> scored <a>, <b> and <c>. What was the highest score?
      - What is the largest of <who>'s scores of <a>, <b> and <c>?
      - <who> wrote down <a>, <b> and <c>. Which of these three numbers is the largest?
      - <who>'s results are <a>, <b> and <c>. Which result is the greatest?
    domains:
      - Three crates weigh <a>, <b> and <c> pounds. How many pounds does the heaviest weigh?
      - Three trees are <a>, <b> and <c> feet tall. How many feet tall is the tallest?
      - Three cousins are aged <a>, <b> and <c>. How old is the oldest?
  smallest_value:
    topic: statistics
    variables: {a: 2..15, b: 2..15, c: 2..15}
    names: {who: person}
    constraints: ["len(set([a, b, c])) == 3"]
    answer: min(a, b, c)
    check: answer in [a, b, c] and all(answer <= x for x in [a, b, c])
    wordings:
      - <who> scored <a>, <b> and <c>. What was the lowest score?
      - What is the smallest of <who>'s scores of <a>, <b> and <c>?
      - <who> wrote down <a>, <b> and <c>. Which of these three numbers is the smallest?
      - <who>'s results are <a>, <b> and <c>. What is the minimum result?
    domains:
      - Three runners took <a>, <b> and <c> minutes. What was the shortest time in minutes?
      - Three towns report <a>, <b> and <c> degrees. What is the lowest temperature?
      - Three cousins are aged <a>, <b> and <c>. How old is the youngest?
  range_of_values:
    topic: statistics
    variables: {low: [2, 3, 4, 5, 10], high: 6..20}
    names: {who: person}
    constraints: [high > low + 1]
    answer: high - low
    check: len(range(low, high)) == answer
    wordings:
      - <who>'s highest score is <high> and lowest score is <low>. What is the range of the scores?
      - <who>'s scores have a maximum of <high> and a minimum of <low>. What is the difference between them?
      - What is the range (highest minus lowest) if <who>'s highest score is <high> and the lowest is <low>?
      - <who>'s best score is <high> and worst is <low>. How much higher is the best than the worst?
  mode_of_values:
    topic: statistics
    variables: {a: 2..20, common: 2..20, b: 2..20}
    names: {who: person}
    constraints: ["len(set([a, b, common])) == 3"]
    answer: common
    check: sum(x == answer for x in [a, common, common, b, common]) == 3
    wordings:
      - <who> scored <a>, <common>, <common>, <b> and <common>. What is the mode of the scores?
      - Which score appears most often in <who>'s list of <a>, <common>, <common>, <b> and <common>?
      - <who>'s results are <a>, <common>, <common>, <b> and <common>. What is the most common result?
      - Find the most frequent of <who>'s scores of <a>, <common>, <common>, <b> and <common>.
    domains:
      - Five children are aged <a>, <common>, <common>, <b> and <common>. What is the most common age?
      - Five toys cost <a>, <common>, <common>, <b> and <common> dollars. What is the mode of the prices?
      - Five trips took <a>, <common>, <common>, <b> and <common> minutes. Which number of minutes occurs most often?
  mean_of_two:
    topic: statistics
    variables: {a: 2..20 by 2, gap: [2, 4]}
    names: {who: person}
    steps: {b: a + gap, total: a + b}
    answer: total / 2
    check: answer - a == b - answer
    wordings:
      - <who> scored <a> and <b> in two games. What is the average score?
      - What is the mean of <who>'s two scores, <a> and <b>?
      - <who>'s two test marks are <a> and <b>. What is the average mark?
      - Find the average of <who>'s scores of <a> and <b>.
  mean_of_three:
    topic: statistics
    variables: {a: 2..20, gap: [1, 2, 3, 5]}
    names: {who: person}
    steps: {b: a + gap, c: b + gap}
    answer: (a + b + c) / 3
    check: sum(x - answer for x in [a, b, c]) == 0
    wordings:
      - <who> scored <a>, <b> and <c> in three games. What is the average score?
      - What is the mean of <who>'s three scores, <a>, <b> and <c>?
      - <who> got <a>, <b> and <c> points in three rounds. Find the average points per round.
      - Find the average of <who>'s quiz marks of <a>, <b> and <c>.
    domains:
      - Three children are aged <a>, <b> and <c>. What is their average age?
      - Three parcels weigh <a>, <b> and <c> pounds. What is the mean weight in pounds?
      - Three toys cost <a>, <b> and <c> dollars. What is the average price in dollars?
  mean_from_total:
    topic: statistics
    variables: {mean: 3..15, games: 2..6}
    names: {who: person}
    steps: {total: mean * games}
    answer: total / games
    check: sum(answer for _ in range(games)) == total
    wordings:
      - <who> scored a total of <total> points in <games> games. What is the average score per game?
      - <who>'s <games> scores add up to <total>. What is the mean score?
      - Over <games> rounds, <who> earned <total> points in all. Find the average points per round.
      - What is the mean of <who>'s <games> scores, if their sum is <total>?
  total_from_mean:
    topic: statistics
    variables: {mean: 3..12, games: 2..8}
    names: {who: person}
    answer: mean * games
    check: answer / games == mean
    wordings:
      - <who> averaged <mean> points per game over <games> games. How many points did <who> score in total?
      - The mean of <who>'s <games> scores is <mean>. What is the sum of the scores?
      - Over <games> rounds, <who> earned an average of <mean> points. Find the total points.
      - What do <who>'s <games> scores add up to, if their average is <mean>?
    domains:
      - <games> parcels have a mean weight of <mean> pounds. What is their total weight in pounds?
      - <games> children have an average age of <mean>. What is the sum of their ages?
      - <games> toys cost <mean> dollars on average. How many dollars do they cost together?
  shifted_mean:
    topic: statistics
    variables: {mean: 10..80 by 5, bonus: 2..5}
    names: {who: person}
    answer: mean + bonus
    check: 2 * answer == sum(x + bonus for x in [mean - 1, mean + 1])
    wordings:
      - <who>'s average score is <mean>. If every score goes up by <bonus>, what is the new average?
      - <bonus> points are added to each of <who>'s scores, which averaged <mean>. What is the average now?
      - <who>'s marks have a mean of <mean>. Find the mean after each mark is raised by <bonus>.
      - What does <who>'s mean score of <mean> become when each score increases by <bonus>?
  scaled_mean:
    topic: statistics
    variables: {mean: 4..40}
    names: {who: person}
    answer: 2 * mean
    check: (mean - 1) * 2 + (mean + 1) * 2 == answer + answer
    wordings:
      - <who>'s average score is <mean>. If every score is doubled, what is the new average?
      - Each of <who>'s scores, which averaged <mean>, is doubled. What is the average now?
      - <who>'s marks have a mean of <mean>. Find the mean after each mark is multiplied by two.
      - What does <who>'s mean score of <mean> become when each score doubles?
  mean_of_equal_values:
    topic: statistics
    variables: {score: 10..95, games: 3..9}
    names: {who: person}
    answer: score
    check: answer * games == sum(score for _ in range(games))
    wordings:
      - <who> scored <score> on each of <games> tests. What is the average score?
      - On <games> tests in a row, <who> got exactly <score>. Find the mean score.
      - What is the mean of <who>'s <games> test scores, if every one is <score>?
      - <who> took <games> tests and scored <score> every time. What is <who>'s average?
  maximum_from_range:
    topic: statistics
    variables: {low: 2..10, spread: 2..6}
    names: {who: person}
    answer: low + spread
    check: answer - low == spread
    wordings:
      - <who>'s lowest score is <low> and the range of the scores is <spread>. What is the highest score?
      - <who>'s top score is <spread> points above the minimum of <low>. What is the top score?
      - <who>'s scores start at <low> and span a range of <spread>. What is the maximum score?
      - What is <who>'s maximum score, if the minimum is <low> and the range is <spread>?
  mean_after_equal_score:
    topic: statistics
    variables: {mean: 5..95 by 5, games: 2..9}
    names: {who: person}
    answer: mean
    check: answer * (games + 1) == mean * games + mean
    wordings:
      - <who> averages <mean> over <games> tests and then scores <mean> again. What is the new average?
      - After <games> tests, <who>'s mean is <mean>. The next score is also <mean>. What is the mean now?
      - <who> has <games> scores, which average <mean>, and then gets one more score of <mean>. Find the new average.
      - What is <who>'s average if <games> scores with mean <mean> are followed by another score of <mean>?
  distance_from_mean:
    topic: statistics
    variables: {mean: [5, 10, 20, 50], above: 2..9}
    names: {who: person}
    steps: {score: mean + above}
    answer: score - mean
    check: mean + answer == score
    wordings:
      - <who> scored <score> and the class average is <mean>. How many points above average is <who>?
      - The mean score is <mean>. By how many points does <who>'s score of <score> exceed the mean?
      - What is the difference between <who>'s score of <score> and the average of <mean>?
      - <who> got <score> points, while the average was <mean>. How many more points than average did <who> get?
  mode_from_frequencies:
    topic: statistics
    variables: {common: 2..30, rare: 2..30, often: 5..9}
    names: {who: person}
    constraints: ["len(set([common, rare, often])) == 3"]
    answer: common
    check: sum(x == answer for x in [rare] + [common] * often) == often
    wordings:
      - <who> scored <common> in <often> games and <rare> in just one. What is the most common score?
      - <who>'s list has the number <rare> once and the number <common> exactly <often> times. What is the mode?
      - In <often> tests <who> got <common>, and in one test <rare>. Which score did <who> get most often?
      - What is the most frequent score if <who> gets <rare> once and then gets <common> in <often> games?
