"""The fixed names of files and columns."""

TASK_FILE = "task.yaml"
TRAIN_FILE = "train.csv"
TRAIN_VARIANTS_FILE = "train_variants.jsonl"
CASES_FILE = "cases.csv"
TRAIN_REPLIES_FILE = "train_replies.jsonl"
REPLIES_FILE = "replies.jsonl"
REPLY_FILES = (TRAIN_REPLIES_FILE, REPLIES_FILE)
STATES_FOLDER = "states"
ADAPTERS_FOLDER = "adapters"
TRAINING_FOLDER = "training"
"""In a starting kit, all the training data."""
LABELS_FILE = "labels.csv"
VARIANTS_FILE = "variants.jsonl"
WITHHELD_FILE = "withheld.txt"
"""Stands where the labels would, in a phase that the organizers score offline. It holds the submitter's note."""
SEALED_FILE = "sealed.txt"
"""Marks input data that only stands in for a sealed phase's."""
PRIVATE_FILE = "private.txt"
"""Marks the zip that holds the sealed phases."""

PREDICTIONS_FILE = "predictions.csv"
RECORD_FILE = "run_record.json"
SCORES_FILE = "scores.json"
REPORT_FILE = "detailed_results.html"
LOCAL_REPORT_FILE = "report.html"
"""It shows labels, so the platform never writes it."""
WORKER_METADATA_FILE = "metadata"
PROGRAM_METADATA_FILE = "metadata.yaml"

RESERVED_NAMES = frozenset(
    {
        PREDICTIONS_FILE,
        RECORD_FILE,
        SCORES_FILE,
        "scores.txt",
        REPORT_FILE,
        WORKER_METADATA_FILE,
        PROGRAM_METADATA_FILE,
    }
)
"""Codabench mixes a submission's own files into the program's output, so these would pass as ours."""

DECAY = "absolute_accuracy_decay"
FAMILY = "permutation_type"
CASE_COLUMNS = ("case_id", "problem_id", "model_id", "original_problem", FAMILY)
LINEAGE = "lineage"
"""Only where models are held out. In a table of labels, it takes the model's place in a cell."""
CATEGORIES = ("problem_id", "model_id", FAMILY, "group", LINEAGE)
"""The columns that say which cases belong together."""
LABEL_NUMBERS = ("base_accuracy", "permuted_accuracy", DECAY, "decay_se")
LABEL_COLUMNS = ("group", "answer", *LABEL_NUMBERS)
VARIANT_COLUMNS = ("case_id", "problem_id", FAMILY, "question", "answer", "accuracy")
WRITTEN_BY = "written_by"
"""Marks a variant that a model wrote, with that model's name."""

DATA_VARIABLE = "DECAYBENCH_DATA"
"""Stands in for the worker's /app/data outside a container."""
CACHE_VARIABLE = "DECAYBENCH_CACHE"
"""A folder that keeps computed states between runs."""
MEMORY_VARIABLE = "DECAYBENCH_MEMORY_GB"
"""How much of the cache the remembered model calls may take."""

# The public challenge's rule: a problem is judged by its largest decay, and has no verdict in between.
MAX_ROBUST_DECAY = 0.10
MIN_BRITTLE_DECAY = 0.25
