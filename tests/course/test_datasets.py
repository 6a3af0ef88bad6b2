import pytest

from gaussian_course import datasets


def test_a_data_file_is_found_by_its_exact_name():
    assert "Cushny" in datasets.path("sleep.txt").read_text("utf-8")


@pytest.mark.parametrize("name", ["Sleep.txt", "sleep", "../datasets.py"])
def test_any_other_name_is_told_what_there_is(name):
    with pytest.raises(FileNotFoundError, match=r"data/ has no .* It has .*sleep\.txt"):
        datasets.path(name)


def test_an_axis_names_our_data_and_nobody_else_s():
    ours = datasets.cavendish()
    assert "Earth" in datasets.label(ours) and "Earth" in datasets.label(ours.tolist())
    assert datasets.label(100 * ours) == datasets.label([9.8, 9.9]) == "value"
