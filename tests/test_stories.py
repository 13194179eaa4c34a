from rasa.shared.core.training_data.story_reader.yaml_story_reader import YAMLStoryReader
from rasa.shared.core.training_data.structures import StoryGraph

from rasa_dua.components.stories import story_examples

STORIES = """
stories:
- story: opening
  steps:
  - or:
    - {intent: faq/walnuts, user: "walnuts?"}
    - {intent: faq/pecans, user: "pecans?"}
  - action: utter_faq
  - checkpoint: asked
- story: ending
  steps:
  - checkpoint: asked
  - {intent: thanks, user: cheers}
"""


def test_checkpoints_and_or_steps_are_followed():
    graph = StoryGraph(YAMLStoryReader(source_name="stories.yml").read_from_string(STORIES))
    examples = story_examples(graph, {"faq/walnuts": ("Walnuts!",), "faq/pecans": ("Pecans!",)})
    assert {(*(turn.text for turn in e.context), e.text, e.key) for e in examples} == {
        ("walnuts?", "faq/walnuts"),
        ("pecans?", "faq/pecans"),
        ("walnuts?", "Walnuts!", "cheers", "thanks"),
        ("pecans?", "Pecans!", "cheers", "thanks"),
    }
