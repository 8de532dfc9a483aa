from app.rules.judging import judge


def test_the_three_rulings():
    assert judge("What is the Danube?", ["Danube"]) == "right"
    assert judge("danub river", ["Danube River"]) != "wrong"
    assert judge("Rhine", ["Danube"]) == judge(" ", ["Danube"]) == "wrong"
