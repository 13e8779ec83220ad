-- What one record matches. It can be on either side, so ask for both.
SELECT left_source, left_id, right_source, right_id, score, group_name
FROM er.matches
WHERE job = 'demo' AND left_source = 'left' AND left_id = '0000042'
UNION
SELECT left_source, left_id, right_source, right_id, score, group_name
FROM er.matches
WHERE job = 'demo' AND right_source = 'left' AND right_id = '0000042'
ORDER BY score DESC;
