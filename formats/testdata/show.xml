<?xml version="1.0" encoding="utf-8"?>
<package name="Examples" version="5"><rounds>
    <round name="First"><themes>
      <theme name="Plain"><questions>
        <question price="100"><params><param name="question" type="content"><item>Clue 100.</item></param></params><right><answer>Nile</answer></right></question>
        <question price="200"><params><param name="question" type="content"><item>Clue 200.</item></param></params><right><answer>A</answer></right></question>
        <question price="300"><params><param name="question" type="content"><item>Clue 300.</item></param></params><right><answer>A</answer></right></question>
        <question price="500"><params><param name="question" type="content"><item>Clue 500.</item></param></params><right><answer>A</answer></right></question>
      </questions></theme>
      <theme name="Auctions"><questions>
        <question price="300" type="stake"><params><param name="question" type="content"><item>Clue 300.</item></param></params><right><answer>A</answer></right></question>
        <question price="400" type="stake"><params><param name="question" type="content"><item>Clue 400.</item></param></params><right><answer>A</answer></right></question>
        <question price="250" type="stake"><params><param name="question" type="content"><item>Clue 250.</item></param></params><right><answer>A</answer></right></question>
      </questions></theme>
      <theme name="Secrets"><questions>
        <question price="100" type="secret"><params><param name="theme">Birds</param><param name="price" type="numberSet"><numberSet minimum="100" maximum="500" step="200"/></param><param name="question" type="content"><item>Clue 100.</item></param></params><right><answer>A</answer></right></question>
        <question price="200" type="secretNoQuestion"><params><param name="price" type="numberSet"><numberSet minimum="0" maximum="0" step="0"/></param><param name="question" type="content"><item>Clue 200.</item></param></params><right><answer>A</answer></right></question>
        <question price="300" type="secretPublicPrice"><params><param name="selectionMode">any</param><param name="price" type="numberSet"><numberSet minimum="400" maximum="400" step="0"/></param><param name="question" type="content"><item>Clue 300.</item></param></params><right><answer>A</answer></right></question>
      </questions></theme>
      <theme name="Others"><questions>
        <question price="300" type="noRisk"><params><param name="question" type="content"><item>Clue 300.</item></param></params><right><answer>A</answer></right></question>
        <question price="200" type="forAll"><params><param name="question" type="content"><item>Clue 200.</item></param></params><right><answer>A</answer></right></question>
        <question price="100"><params><param name="answerType">select</param><param name="answerOptions" type="group"><param name="A" type="content"><item>Red</item></param><param name="B" type="content"><item>Green</item></param><param name="C" type="content"><item>Blue</item></param></param><param name="question" type="content"><item>Clue 100.</item></param></params><right><answer>B</answer></right></question>
        <question price="400" type="novel"><params><param name="question" type="content"><item>Clue 400.</item></param></params><right><answer>A</answer></right></question>
        <question price="-1"><params><param name="question" type="content"><item>Clue -1.</item></param></params><right><answer>A</answer></right></question>
        <question price="500" type="novel"><script><step type="setAnswerer"><param name="mode">all</param></step><step><param name="content" isRef="True">question</param></step><step type="askAnswer"><param name="mode">direct</param></step></script><params><param name="question" type="content"><item>Clue 500.</item></param></params><right><answer>A</answer></right></question>
      </questions></theme>
    </themes></round>
    <round name="Bare"><themes/></round>
    <round name="Second"><themes>
      <theme name="Pair"><questions>
        <question price="200"><params><param name="question" type="content"><item>Clue 200.</item></param></params><right><answer>A</answer></right></question>
        <question price="400"><params><param name="question" type="content"><item>Clue 400.</item></param></params><right><answer>A</answer></right></question>
      </questions></theme>
    </themes></round>
    <round name="Last" type="final"><themes>
      <theme name="Moons"><questions>
        <question price="0"><params><param name="question" type="content"><item>Clue 0.</item></param></params><right><answer>A</answer></right></question>
      </questions></theme>
      <theme name="Capitals"><questions>
        <question price="0"><params><param name="question" type="content"><item>Clue 0.</item></param></params><right><answer>A</answer></right></question>
      </questions></theme>
      <theme name="Operas"><questions>
        <question price="0"><params><param name="question" type="content"><item>Clue 0.</item></param></params><right><answer>A</answer></right></question>
      </questions></theme>
      <theme name="Metals"><questions>
        <question price="0"><params><param name="question" type="content"><item>Clue 0.</item></param></params><right><answer>A</answer></right></question>
      </questions></theme>
    </themes></round>
</rounds></package>
