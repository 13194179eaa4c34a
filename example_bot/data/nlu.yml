version: "3.1"

# The questions that have a fixed answer are in faq.csv.
nlu:
- intent: track_order
  examples: |
    - where is my order?
    - track my order
    - I'd like to check my order status
    - my parcel hasn't arrived yet
    - has my order shipped?
    - can you find my package?
    - any update on the order I placed?
    - tracking please

- intent: ask_human
  examples: |
    - I want to talk to a person
    - put me through to a human
    - can I speak to someone from the shop?
    - customer service please
    - get me an agent
    - let me talk to your manager
    - transfer me to a member of staff
