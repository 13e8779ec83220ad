"""What Kafka's authorizer refuses, in the words of an ACL."""

from confluent_kafka import KafkaError

from er_core.errors import UserError

# A producer that may write nowhere is refused as it starts, and in the cluster's name.
NOT_AUTHORIZED = (KafkaError.TOPIC_AUTHORIZATION_FAILED, KafkaError.CLUSTER_AUTHORIZATION_FAILED)


class MissingRightError(UserError):
    """The user lacks an ACL on a topic."""

    def __init__(self, operation: str, topic: str) -> None:
        otherwise = ", or create the topic yourself" if operation == "Create" else ""
        super().__init__(
            f"the Kafka user lacks {operation} on the topic {topic}; grant it with `kafka-acls "
            f"--add --allow-principal User:NAME --operation {operation} --topic {topic}`{otherwise}"
        )
